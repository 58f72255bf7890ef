import type { Box, Circle, Point } from '@lilypad-arcade/geometry';

/** A polygon or, with two points, a line. With one point and a radius it is a disc. */
export interface Outline {
  /** Its corners, in order. The last is joined to the first. */
  points: readonly Point[];
  /** How far it is grown on every side. The default is 0. */
  radius?: number;
}

/** A shape that the rules test for hits, in world units. */
export type HitShape = (Box | Circle | Outline) & {
  /** Picks its colour: green, red, blue or, by default, the white of `solid`. */
  kind?: 'player' | 'hazard' | 'target' | 'solid';
};

/** What the debug mode shows of a game. */
export interface DebugInfo<State = unknown> {
  /** The shapes that the rules test in this state. Later ones are drawn over earlier ones. */
  hitShapes(state: State): readonly HitShape[];
}
