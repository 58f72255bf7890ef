import { MAX_LEVELS } from '../rules/limits.js';
import type { Line } from './lines.js';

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

const MAX_CHARACTERS = 1_000_000;

/** A fault at an index of a line, by default where its writing begins. */
export function faultIn(
  { text, number }: Line,
  reason: string,
  index: number = Math.max(text.search(/\S/), 0),
): LevelTextError {
  return new LevelTextError(reason, { line: number, column: index + 1 });
}

/** Refuses a text that is too long. Bonuses double the size of a level, and so the limit. */
export function checkLength(characters: number, withBonuses: boolean): void {
  if (characters > MAX_CHARACTERS * (withBonuses ? 2 : 1)) {
    throw new LevelTextError(
      'This is over the limit of 1 MB for a set of levels, or 2 MB with bonuses.',
    );
  }
}

/** Refuses the level that begins at `header`, if the levels before it fill a set. */
export function checkRoom(levels: readonly unknown[], header: Line): void {
  if (levels.length === MAX_LEVELS) throw faultIn(header, 'a set holds at most 1,000 levels.');
}
