/** A fault in the text of some levels. */
export class LevelTextError extends Error {
  override readonly name = 'LevelTextError';
  /** What is wrong, without where. */
  readonly reason: string;

  constructor(reason: string, place?: { line: number; column: number }) {
    super(place ? `Line ${place.line}, column ${place.column}: ${reason}` : reason);
    this.reason = reason;
  }
}

/** A line as it is in the text, with any spaces around it. */
export interface Line {
  text: string;
  /** Counted from 1. */
  number: number;
}

/** A fault at an index of a line, by default where its writing begins. */
export function faultIn(
  { text, number }: Line,
  reason: string,
  index: number = text.search(/\S/),
): LevelTextError {
  return new LevelTextError(reason, { line: number, column: index + 1 });
}
