import { defineMessage, inEnglish, str, type Message } from '@lilypad-arcade/cabinet/localize';
import { MAX_LEVELS } from '../rules/limits.js';
import type { Line } from './lines.js';

/** A `str` message, as only that kind is translated within another. */
export type Reason = Exclude<Message, string>;

/** A fault in the text of some levels. Its `message` is English. */
export class LevelTextError extends Error {
  override readonly name = 'LevelTextError';
  /** What is wrong, without where, in English. */
  readonly reason: string;
  /** The `message` and the `reason` for a player. Show them with `translate`. */
  readonly forPlayer: { message: Message; reason: Message };

  constructor(reason: Message, place?: { line: number; column: number }) {
    const message = place
      ? defineMessage(str`Line ${String(place.line)}, column ${String(place.column)}: ${reason}`, {
          desc: 'A place in a level file, and then a sentence that says what is wrong there',
        })
      : reason;
    super(inEnglish(message));
    this.reason = inEnglish(reason);
    this.forPlayer = { message, reason };
  }
}

const MAX_CHARACTERS = 1_000_000;

/** A fault at an index of a line, by default where its writing begins. */
export function faultIn(
  { text, number }: Line,
  reason: Reason,
  index: number = Math.max(text.search(/\S/), 0),
): LevelTextError {
  return new LevelTextError(reason, { line: number, column: index + 1 });
}

/** Refuses a text that is too long. Bonuses double the size of a level, and so the limit. */
export function checkLength(characters: number, withBonuses: boolean): void {
  if (characters > MAX_CHARACTERS * (withBonuses ? 2 : 1)) {
    throw new LevelTextError(
      defineMessage('This is over the limit of 1 MB for a set of levels, or 2 MB with bonuses.'),
    );
  }
}

/** Refuses the level that begins at `header`, if the levels before it fill a set. */
export function checkRoom(levelsBefore: number, header: Line): void {
  if (levelsBefore === MAX_LEVELS) {
    throw faultIn(
      header,
      defineMessage(
        str`a set holds at most ${MAX_LEVELS} {0, plural, one {level} other {levels}}.`,
      ),
    );
  }
}
