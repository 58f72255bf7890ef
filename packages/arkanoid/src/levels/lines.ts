/** A line as it is in the text, with any spaces around it. */
export interface Line {
  text: string;
  /** Counted from 1. */
  number: number;
}

/** What decoding leaves in place of bytes that are not text. */
export const UNREADABLE = '\uFFFD';

/** Begins a level. No two neighbouring parts can match the same spaces, which would take quadratic time. */
export const HEADER: RegExp = /^\s*level\s*(?:\d+\s*)?:\s*/i;

/** The lines of a text, whichever system wrote it. */
export function linesOf(whole: string): Line[] {
  return whole.split(/\r\n?|\n/).map((text, index) => ({ text, number: index + 1 }));
}

/** Whether a line has anything but spaces. */
export function isWritten({ text }: Line): boolean {
  return /\S/.test(text);
}

/** At most so many characters of a text. It splits no surrogate pair. */
export function truncate(text: string, maxLength: number): string {
  return Array.from(text).slice(0, maxLength).join('');
}
