import type { Seat } from '@lilypad-arcade/engine';
import type { Cue, Death, Frog, Lane } from '../state.js';

/** One side of a match. */
export interface MatchPlayer {
  frog: Frog;
  /** The wait for a new frog. */
  death: { reason: Death; elapsedTicks: number } | null;
  /** How many levels this player has won. */
  levels: number;
}

/**
 * A level opens with an `intro`, and each of its homes has a `count` and a `race`. Then comes a break:
 * `claim`, or `cheer` if the home won a level, or `end` once the match is decided.
 */
export type Phase = 'intro' | 'count' | 'race' | 'claim' | 'cheer' | 'end';

/** A whole match, as plain JSON. */
export interface MatchState {
  mode: 'versus';
  outcome: 'playing' | 'won';
  /** Ticks since the match began, which is also its clock. */
  tick: number;
  /** Which level of the match this is, from 1. */
  round: number;
  /** The level of the one-player game whose lanes these are. */
  level: number;
  phase: Phase;
  /** Ticks since the phase began. */
  phaseTicks: number;
  /** All 13 rows, from the bottom stage up to the homes. */
  lanes: Lane[];
  /** Who has claimed each home, from the left. */
  owners: (Seat | null)[];
  /** The home that is raced for or, in a break, the one just claimed. An intro has none. */
  litHome: number | null;
  players: [MatchPlayer, MatchPlayer];
  /** In a break, who has won the home, the level or the match. */
  victor: Seat | null;
  /** What settled the latest break: a frog at home, or else one of the ways in which time does. */
  decidedBy: 'home' | 'clock' | 'distance' | 'toss';
}

/** Something that just happened in a match. What one frog does names its `player`. */
export type MatchCue =
  | (Cue & { player?: Seat })
  | { type: 'count' | 'go' | 'gates' | 'sudden-death' }
  | { type: 'victory'; player: Seat }
  | { type: 'claim'; player: Seat; home: number; deadHeat: boolean };
