// Commands become whole numbers. A change is the count of ticks that only repeated `held` and then,
// for each player, these flags and the flagged fields. Stored records depend on every value here.

export const HELD = 1;
export const PRESSED = 2;
export const POINTER = 4;
export const STICK = 8;
export const SIZE = 16;
/** Another player's flags follow these fields. */
export const NEXT_PLAYER = 32;

export const MAX_PLAYERS = 2;
/** The maximum length of `held` and of `pressed`. */
export const MAX_ACTIONS = 256;
export const MAX_COORDINATE = 1_000_000_000;

/** What a number means. A pair takes two fields, and each player has a set of their own. */
export const FIELD = { quiet: 0, flags: 1, count: 2, action: 3, pointer: 4, stick: 6, size: 8 };
export const FIELDS_PER_PLAYER = 10;

/** Whether a field's values tend to follow on from each other. */
export function isContinuous(field: number): boolean {
  return field % FIELDS_PER_PLAYER >= FIELD.action;
}

export interface NumberWriter {
  write(value: number, field: number): void;
}

export interface NumberReader {
  readonly done: boolean;
  read(field: number): number;
  /** The error for numbers that make no sense. `fault` follows "This replay" or "This record". */
  error(fault: string): Error;
}
