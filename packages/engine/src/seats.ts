/** A player of a match: the first, or the second. */
export type Seat = 0 | 1;

/** Both seats, in order. */
export const SEATS: readonly [Seat, Seat] = [0, 1];
