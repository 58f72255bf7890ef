import type { HitShape } from '@lilypad-arcade/cabinet';
import type { Lane, MatchState, State } from './rules/index.js';
import { HAZARD_SHAPES } from './rules/shapes.js';
import { laneAt } from './rules/versus/course.js';
import { columnX, rowY } from './rules/world.js';
import { layoutOf, levelsOf, rowsInSight } from './versus/layout.js';

/** Each frog and hazard in sight, from the outlines that the rules measure their reach by. */
export function hitShapes(state: State | MatchState): HitShape[] {
  if ('mode' in state) return shapesOfMatch(state);
  return [
    ...state.lanes.flatMap((lane, index) => shapesOfLane(state, lane, rowY(state, index + 1))),
    shapeOfFrog(state),
  ];
}

function shapesOfMatch(match: MatchState): HitShape[] {
  const layout = layoutOf(match, match.scroll);
  const levels = levelsOf(match, layout);
  const hazards = rowsInSight(layout, match.scroll).flatMap((row) => {
    const lane = laneAt(match, row);
    return lane ? shapesOfLane(levels[0], lane, rowY(layout, row)) : [];
  });
  return [...hazards, ...levels.map(shapeOfFrog)];
}

function shapeOfFrog({ frog: { x, y, diameter } }: State): HitShape {
  return { kind: 'player', x, y, radius: diameter / 2 };
}

function shapesOfLane(state: State, lane: Lane, y: number): HitShape[] {
  const { bandHeight, width } = state;
  // Bands thinner than a pixel show nothing, and would hold thousands of hazards.
  if (bandHeight < 1) return [];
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
