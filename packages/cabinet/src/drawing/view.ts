import type { BaseCue } from '@lilypad-arcade/engine';
import type { Point, Size } from '@lilypad-arcade/geometry';
import type { Pose, Sprite } from './sprite.js';

/** What a view draws one frame with. */
export interface Frame {
  /** In world units, with 0, 0 at the top left. It still holds the last frame: paint all of it. */
  readonly context: CanvasRenderingContext2D;
  /** Its size, in world units. */
  readonly world: Size;
  /** From 0 to 1: how far this frame is from the previous tick to the latest. */
  readonly alpha: number;
  /** A clock for decoration. It stops during a pause, and runs on briefly after a run ends. */
  readonly seconds: number;
  /** How far `seconds` has moved since the last frame. */
  readonly elapsedSeconds: number;
  /** Where the pointer is now, if it has moved since the latest tick. */
  readonly pointer: Point | undefined;
  /** Leave out shaking, flashing and motion that is only decoration. */
  readonly reducedMotion: boolean;
  /** Calm the scenery, so that what matters stands out. */
  readonly highContrast: boolean;
  /** Draws a sprite with its centre at `x`, `y`. */
  readonly stamp: (sprite: Sprite, x: number, y: number, pose?: Pose) => void;
  /**
   * Covers the world with what `draw` draws, and calls it again only when `revision` has changed. It
   * is for what seldom changes, such as a wall of bricks on its scenery. A view has one such picture.
   */
  readonly still: (revision: number | string, draw: (frame: Frame) => void) => void;
}

/** Draws a run. It may keep effects of its own, such as particles, but never changes the state. */
export interface View<State = unknown, Cue extends BaseCue = BaseCue> {
  /** Called for each frame of the display, which may be more or less often than ticks. */
  draw(state: State, frame: Frame): void;
  /**
   * Fetches art that the first frame can do without. Play waits for it, and stops if it fails.
   * Given a state, it may leave out what that run will never need.
   */
  load?(state?: State): Promise<void>;
  /** Whether a state needs what `load` fetches, where only some do. Play waits or stops only then. */
  needsLoad?(state: State): boolean;
  /** Told of each cue, right after the tick that made it. */
  react?(cue: Cue, state: State): void;
}

/** The number that lies the fraction `alpha` of the way from `from` to `to`. */
export function mix(from: number, to: number, alpha: number): number {
  return from + (to - from) * alpha;
}
