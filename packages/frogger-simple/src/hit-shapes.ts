import type { HitShape } from '@lilypad-arcade/cabinet';
import type { Lane, State } from './rules/index.js';
import { HAZARD_SHAPES } from './rules/shapes.js';
import { columnX, rowY } from './rules/world.js';

/** The frog and each hazard in sight, from the outlines that the rules measure their reach by. */
export function hitShapes(state: State): HitShape[] {
  const { x, y, diameter } = state.frog;
  // Bands thinner than a pixel show nothing, and would hold thousands of hazards.
  const lanes = state.bandHeight < 1 ? [] : state.lanes;
  return [
    ...lanes.flatMap((lane, index) => shapesOfLane(state, lane, rowY(state, index + 1))),
    { kind: 'player', x, y, radius: diameter / 2 },
  ];
}

function shapesOfLane(state: State, lane: Lane, y: number): HitShape[] {
  const { bandHeight, width } = state;
  const pitch = lane.spacing * bandHeight;
  const heading = Math.sign(lane.speed);
  const shapes: HitShape[] = [];
  for (let x = (columnX(state, lane.offset) % pitch) - pitch; x < width + pitch; x += pitch) {
    for (const { corners, rounding } of HAZARD_SHAPES[lane.kind]) {
      const points = corners.map(([along, across]) => ({
        x: x + along * heading * bandHeight,
        y: y + across * bandHeight,
      }));
      shapes.push({ kind: 'hazard', points, radius: rounding * bandHeight });
    }
  }
  return shapes;
}
