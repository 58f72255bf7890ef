import type { Seat, StepContext } from '@lilypad-arcade/engine';
import type { Box, Point } from '@lilypad-arcade/geometry';
import type { Ball, BrickKind, Grid, Laser, Moving, Paddle } from '../state.js';

/** What a capsule gives in a match. Each is marked with its first letter: E, L, D, F or G. */
export type PowerKind = 'enlarge' | 'laser' | 'disrupt' | 'fire' | 'guard';

/** A capsule on its way to the player who broke its brick. */
export interface MatchCapsule extends Box, Moving {
  kind: PowerKind;
}

/** A ball of a match. */
export interface MatchBall extends Ball {
  /** Who last played it. It breaks bricks for them, and scores only at the other end. */
  owner: Seat;
  /** How far it travels in a tick. */
  speed: number;
  /** Whether it burns through bricks, rather than bouncing off them. */
  blazing: boolean;
}

/** One player of a match. Places are the world's, whichever end is theirs. */
export interface MatchPlayer {
  paddle: Paddle;
  goals: number;
  /** How many bricks they have broken, which settles a match that is level when time is up. */
  bricks: number;
  /** Whether a net across their end will save the next goal. */
  guard: boolean;
  /** How many of their next shots will blaze. */
  fireShots: number;
  capsule: MatchCapsule | null;
  lasers: Laser[];
}

/** One moment of a match. */
export interface MatchState {
  mode: 'versus';
  /** Each round is a `count`, a `rally` and a `goal`. The last has an `ending` for that, and is then `over`. */
  phase: 'count' | 'rally' | 'goal' | 'ending' | 'over';
  /** How long the phase has lasted. */
  phaseTicks: number;
  /** How long until time is up. */
  ticksLeft: number;
  /** Counted from 1. */
  round: number;
  /** Whose ball leaves first if nobody launches, and who acts first within a tick. It goes by turns. */
  server: Seat;
  /** Who won the latest round. From the `ending` on, that is the winner of the match. */
  victor: Seat | null;
  players: [MatchPlayer, MatchPlayer];
  balls: MatchBall[];
  grid: Grid;
}

/** Something that just happened in a match, and whose doing or gain it was. */
export type MatchCue = { player: Seat } & (
  | { type: 'count'; left: number }
  // A new wall stands; the rally begins; all shots blaze from now on; a player has won.
  | { type: 'build' | 'go' | 'heat' | 'win' }
  // At the ball. A `drop` is a player's own ball passing their paddle, and a `save` is their guard's.
  | ({ type: 'serve' | 'return' | 'bank' | 'drop' | 'save' | 'goal' } & Point)
  // At the paddle: it fires, or is chipped.
  | ({ type: 'shoot' | 'chip' } & Point)
  // At a brick.
  | ({ type: 'dent' | 'smash'; kind: BrickKind } & Box)
  // A capsule is collected.
  | ({ type: 'power'; kind: PowerKind } & Point)
);

/** What a tick of a match may use besides the state and the commands. */
export type MatchContext = StepContext<MatchCue>;
