import type { Outline } from '@lilypad-arcade/cabinet';
import { IDLE } from '@lilypad-arcade/engine';
import { clamp, type Circle } from '@lilypad-arcade/geometry';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hitShapes } from './hit-shapes.js';
import type { MatchState, State } from './rules/index.js';
import { press, start, startClear } from './rules/play.fixture.js';
import { place, startRace } from './rules/versus/match.fixture.js';

/** The pixels between the frog's shape and the nearest hazard's. */
function gapOf(state: State | MatchState) {
  const shapes = hitShapes(state);
  const frog = shapes.find(({ kind }) => kind === 'player') as Circle;
  const hazards = shapes.filter(({ kind }) => kind === 'hazard') as Outline[];
  const gaps = hazards.flatMap(({ points, radius = 0 }) =>
    points.map(({ x, y }, index) => {
      const [runX, runY] = [points.at(index - 1)!.x - x, points.at(index - 1)!.y - y];
      const along = ((frog.x - x) * runX + (frog.y - y) * runY) / (runX ** 2 + runY ** 2 || 1);
      const share = clamp(along, 0, 1);
      return (
        Math.hypot(x + runX * share - frog.x, y + runY * share - frog.y) - radius - frog.radius
      );
    }),
  );
  return Math.min(...gaps);
}

const cases = (['car', 'ball', 'dart'] as const).flatMap((kind) => [
  { kind, speed: 2, side: 'left' as const },
  { kind, speed: -2, side: 'right' as const },
]);

test.each(cases)(
  'a $kind at speed $speed hits just as the shapes touch',
  ({ kind, speed, side }) => {
    const run = startClear({ width: 900, height: 500 }, ({ lanes }) => {
      lanes[0] = { kind, speed, spacing: 5, offset: Math.sign(speed) * 0.3 };
    });
    press(run, side, side, 'up');
    while (!run.state.endedBy) {
      expect(gapOf(run.state)).toBeGreaterThan(0);
      run.step(IDLE);
    }
    expect(run.tick).toBeGreaterThan(10);
    expect(gapOf(run.state)).toBeCloseTo(0, 6);
  },
);

test('a world with bands too thin to see has only the frog', () => {
  expect(hitShapes(start({ width: 16_384, height: 1 }).state)).toHaveLength(1);
});

test('both frogs of a match are wholly on any screen, at the greatest lead and the furthest columns', () => {
  const side = fc.integer({ min: 200, max: 4000 });
  fc.assert(
    fc.property(side, side, fc.integer({ min: 0, max: 9 }), (width, height, island) => {
      const { state } = startRace((match) => {
        Object.assign(match, { width, height, scroll: 4 * island });
        place(match, 0, -4, 4 * island);
        place(match, 1, 4, 4 * island + 12);
      });
      const frogs = hitShapes(state).filter(({ kind }) => kind === 'player') as Circle[];
      expect(frogs).toHaveLength(2);
      for (const { x, y, radius } of frogs) {
        expect(Math.min(x, y, width - x, height - y)).toBeGreaterThan(radius);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a frog of a scrolled match is hit just as the shapes touch', () => {
  const run = startRace((match) => {
    match.scroll = 20;
    place(match, 0, -2, 21);
    place(match, 1, 2, 20);
  });
  let gap = Infinity;
  while (run.state.players[0].hits === 0) {
    gap = gapOf(run.state);
    expect(gap).toBeGreaterThan(0);
    run.step(IDLE);
  }
  expect(gap).toBeLessThan(2);
});
