import { CLOSING_ROUNDS } from './rounds-closing.js';
import { EARLY_ROUNDS } from './rounds-early.js';
import { MIDDLE_ROUNDS } from './rounds-middle.js';
import { OPENING_ROUNDS } from './rounds-opening.js';

/** The design of a round. */
export interface Round {
  name: string;
  /**
   * One line a row and one character a brick: W O C G R B P Y are white, orange, cyan, green, red,
   * blue, pink and yellow; S is silver, # is gold and . is empty. `ALL_BRICKS` has more.
   */
  layout: string;
  /** Who made it. It is shown in play. */
  author?: string;
  /**
   * A grid of the layout's shape, with the symbol of what each brick drops, or . for nothing. A round
   * that has it drops no random capsules, and its first row touches the ceiling.
   */
  bonuses?: string;
}

/** The rounds, in the order of play. */
export const ROUNDS: readonly Round[] = [
  ...OPENING_ROUNDS,
  ...EARLY_ROUNDS,
  ...MIDDLE_ROUNDS,
  ...CLOSING_ROUNDS,
];
