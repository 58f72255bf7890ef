import type { Box, Circle } from '@lilypad-arcade/geometry';

/** A shape that the rules test for hits, in world units. */
export type HitShape = Box | Circle;

/** What the debug mode shows of a game. */
export interface DebugInfo<State = unknown> {
  /** The shapes that the rules test in this state. */
  hitShapes(state: State): readonly HitShape[];
}
