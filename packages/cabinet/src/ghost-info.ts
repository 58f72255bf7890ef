import type { Box, Circle, Point } from '@lilypad-arcade/geometry';

/** A figure around its own centre, which is put at `x`, `y`. */
export interface GhostPath extends Point {
  /** SVG path data. */
  path: string;
  /** Clockwise, in radians. */
  rotation?: number;
  /** World units for each unit of the path. The default is 1. */
  scale?: number;
}

/** A piece of a ghost, in world units. A box gets round corners. */
export type GhostShape = Box | Circle | GhostPath;

/** The frame in which a ghost is drawn. */
export interface GhostMoment<State = unknown> {
  /** From 0 to 1: how far this frame is from the previous tick to the latest. */
  alpha: number;
  /** The player's state, on the same level. A world that fills its play area may be another size. */
  player: State;
}

/** What a race shows of the rival's run. The cabinet draws it as a faint, dashed outline. */
export interface GhostInfo<State = unknown> {
  /** The rival's own pieces in this state of their run. Leave out their hazards and scenery. */
  ghostShapes(state: State, moment: GhostMoment<State>): readonly GhostShape[];
}
