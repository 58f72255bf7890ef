import type { StepContext } from '@lilypad-arcade/engine';
import type { Box, Circle, Point, Size } from '@lilypad-arcade/geometry';

/** The game region. Its left, top and right edges are the walls; the bottom is open. */
export const WORLD: Size = { width: 520, height: 640 };

/** What a player can do. */
export type Action = 'left' | 'right' | 'fire';

/** A brick's character in a round's grid: eight colours, `S` for silver and `#` for gold. */
export type BrickKind = 'W' | 'O' | 'C' | 'G' | 'R' | 'B' | 'P' | 'Y' | 'S' | '#';

/** A brick that still stands. */
export interface Brick {
  kind: BrickKind;
  /** How many times it has been damaged. */
  damage: number;
  /** The damage that breaks it. Gold takes none. */
  strength: number;
}

/** The bricks of a round. The columns share the world's width evenly. */
export interface Grid {
  name: string;
  columns: number;
  rows: number;
  /** Row by row from the top left; `null` is an empty cell. */
  cells: (Brick | null)[];
  /** How many bricks must still be broken. */
  remaining: number;
}

/** The player's paddle. */
export interface Paddle extends Box {
  /** Where it was a tick ago, for drawing between ticks. */
  previousX: number;
  /** How far the keys moved it in the last tick; negative is left. */
  keyVelocity: number;
}

/** A ball in play or on the paddle. */
export interface Ball extends Circle {
  /** Where it was a tick ago, for drawing between ticks. */
  previous: Point;
  /** A unit vector. All balls share the state's `speed`. */
  direction: Point;
  /** Set while the paddle holds it: how far right of its centre, and for how much longer. */
  hold: { offset: number; ticksLeft: number } | null;
  /** How long since it last met the paddle or damaged a brick. */
  idleTicks: number;
}

/** One moment of a game. */
export interface State {
  outcome: 'playing' | 'won' | 'lost';
  score: number;
  level: number;
  /** Includes the life in play. */
  lives: number;
  /** The short rest after a miss or a cleared round. */
  interlude: { after: 'miss' | 'clear'; ticksLeft: number } | null;
  /** How long the round has lasted. */
  roundTicks: number;
  /** How far a ball travels in a tick. */
  speed: number;
  /** How many bricks have broken since a ball last left the paddle. */
  streak: number;
  grid: Grid;
  paddle: Paddle;
  balls: Ball[];
}

/** Something that just happened. A brick's cue is at its centre; the others are at the ball. */
export type Cue =
  | { type: 'round' | 'clear' | 'extra-life' }
  | ({ type: 'launch' | 'paddle' | 'wall' | 'recall' | 'miss' } & Point)
  | ({ type: 'crack' | 'clang' } & Box)
  | ({ type: 'break'; kind: BrickKind; points: number; streak: number } & Box);

/** What a tick may use besides the state and the command. */
export type Context = StepContext<Cue>;
