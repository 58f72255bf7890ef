import type { Context } from '../context.js';
import type { EffectState } from '../effects/effect.js';
import type { Cue } from '../state.js';
import type { UpgradeId } from './ids.js';

/** Three cards, of which the player takes one. */
export interface Choice {
  /** From left to right. */
  offers: UpgradeId[];
  /** The index of the card that fire would take, or has taken. */
  cursor: number;
  /** The way the stick was last flicked, until it comes back: -1, 0 or 1. */
  tilt: number;
  /** Where the mouse or finger that is firing points. It is `null` for a key, or while nothing fires. */
  aim: 'cards' | 'away' | null;
  /** How long the cards have been shown. */
  ticks: number;
  /** How long fire has been left alone. Once that is long enough, it counts no further. */
  calmTicks: number;
  /** How long since a card was taken, if one has been. */
  takenTicks: number | null;
}

/** One moment of a run in mode `upgrades`. */
export interface UpgradeState extends EffectState {
  mode: 'upgrades';
  /** Decides the walls and the offers, so that play has no bearing on them. */
  seed: number;
  /** How many of each upgrade the player has, in the order in which they first came. */
  held: Partial<Record<UpgradeId, number>>;
  /** What each upgrade has counted: bricks, returns, ticks or uses. */
  counts: Partial<Record<UpgradeId, number>>;
  /** For upgrades that act for a while: how many more ticks of flight they do. */
  timers: Partial<Record<UpgradeId, number>>;
  /** How many of the bricks that the boss's nest has lost have yet to wound him. */
  nestLosses: number;
  /** Set between two rounds. Play stands still meanwhile. */
  choice: Choice | null;
}

/** What happens only in mode `upgrades`. */
export type UpgradeCue =
  // The cards are laid out.
  | { type: 'offer' }
  | { type: 'cursor'; card: number }
  // The player takes an upgrade, or one of theirs acts.
  | { type: 'take' | 'act'; upgrade: UpgradeId };

/** What a tick of mode `upgrades` may use besides the state and the command. */
export interface UpgradeContext extends Context {
  readonly emit: (cue: Cue | UpgradeCue) => void;
}
