import type { HitShape } from '@lilypad-arcade/cabinet';
import { BITE_LENGTH, JAWS_LENGTH, snakeOffset, strikes } from './rules/creatures.js';
import { HIT_HEIGHT, SNAKE_HIT_LENGTH, vehicleBox } from './rules/fate.js';
import type { Lane, MatchState, State, Thing } from './rules/index.js';
import { isMatch, seenFrom } from './rules/versus/seat.js';
import { lurksIn } from './rules/visitors.js';
import { FROG_RADIUS, HOMES, rowY, WALL_WIDTH, WORLD } from './rules/world.js';

const WALLS = [WALL_WIDTH / 2, WORLD.width - WALL_WIDTH / 2].map((x): HitShape => ({
  kind: 'hazard',
  x,
  y: WORLD.height / 2,
  width: WALL_WIDTH,
  height: WORLD.height,
}));

/** What the rules test a frog against. A target carries it, or is a home that it must fit inside. */
export function hitShapes(shown: State | MatchState): HitShape[] {
  const state = isMatch(shown) ? seenFrom(shown, 0) : shown;
  const { lanes, homes } = state;
  const frogs = (isMatch(shown) ? shown.players : [shown]).map(({ frog }) => frog);
  return [
    ...lanes.flatMap((lane, row) =>
      lane.things.flatMap((thing) => shapesOf(state, lane, row, thing)),
    ),
    ...HOMES.map((home, index): HitShape => {
      const deadly = homes[index]?.filled || lurksIn(state, index, 0);
      return { ...home, kind: deadly ? 'hazard' : 'target' };
    }),
    ...WALLS,
    ...frogs.map(({ x, y }): HitShape => ({ kind: 'player', x, y, radius: FROG_RADIUS })),
  ];
}

function shapesOf({ tick, lady }: State, lane: Lane, row: number, thing: Thing): HitShape[] {
  const { kind, twist, x, length } = thing;
  const y = rowY(row);
  if (lane.kind === 'road') return [{ ...vehicleBox(x, row, length), kind: 'hazard' }];

  // Off the road, only a frog that sits on the centre line is judged, so only lengths matter.
  const stretch = (role: HitShape['kind'], offset: number, width: number): HitShape => ({
    kind: role,
    x: x + offset,
    y,
    width,
    height: HIT_HEIGHT,
  });
  const front = Math.sign(lane.speed);
  const striking = strikes(thing, tick, 0);
  const shapes: HitShape[] = [];
  if (kind === 'snake') shapes.push(stretch('hazard', 0, SNAKE_HIT_LENGTH));
  else if (twist !== 'dives' || !striking) shapes.push(stretch('target', 0, length));
  if (twist === 'snake') shapes.push(stretch('hazard', snakeOffset(thing, tick), SNAKE_HIT_LENGTH));
  if (kind === 'alligator') {
    shapes.push(stretch('hazard', (front * (length - JAWS_LENGTH)) / 2, JAWS_LENGTH));
  }
  if (twist === 'otter' && striking) {
    shapes.push(stretch('hazard', (-front * (length - BITE_LENGTH)) / 2, BITE_LENGTH));
  }
  if (twist === 'lady' && lady === 'waiting') {
    shapes.push({ kind: 'target', x, y, radius: FROG_RADIUS });
  }
  return shapes;
}
