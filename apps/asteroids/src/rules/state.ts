import type { Circle, Point, Vector } from '@lilypad-arcade/geometry';

/** The field. Its opposite edges are joined. */
export const WORLD = { width: 720, height: 720 };

export type Action = 'left' | 'right' | 'thrust' | 'fire';

/** Anything that flies. Speeds are in world units a tick. */
export interface Body extends Circle {
  velocity: Vector;
}

/** A body that turns, by `spin` radians a tick. */
export interface Spinner extends Body {
  angle: number;
  spin: number;
}

export interface Ship extends Spinner {
  thrusting: boolean;
  reloadTicks: number;
  shieldTicks: number;
}

/** A whole geode, a half of one, or a crystal from inside. */
export type RockSize = 0 | 1 | 2;

export interface Rock extends Spinner {
  size: RockSize;
  /** Which of the three minerals it holds. It changes only the looks. */
  mineral: number;
}

interface Shot extends Body {
  ticksLeft: number;
}

export interface Saucer extends Body {
  ageTicks: number;
}

export interface State {
  score: number;
  level: number;
  lives: number;
  /** Ticks since this wave's rocks came. It is negative in the rest before them. */
  waveTicks: number;
  ship: Ship | null;
  respawnTicks: number;
  rocks: Rock[];
  saucer: Saucer | null;
  /** The ship's shots. */
  shots: Shot[];
  /** The saucer's shots. */
  bolts: Shot[];
}

export type Cue =
  | { type: 'fired' | 'burned' | 'saucer-came' | 'saucer-fired' | 'cleared' }
  | { type: 'cracked'; rock: Rock; points: number }
  | { type: 'saucer-hit'; at: Point; points: number }
  | { type: 'crashed' | 'extra-life'; at: Point };
