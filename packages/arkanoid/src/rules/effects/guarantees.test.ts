import { createRun, IDLE, TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALL_BRICKS } from '../content/all-bricks.js';
import { BONUS_KINDS } from '../content/bonuses.js';
import { rules, type Round } from '../index.js';
import { intrusion, pointAt, shoot, type Scene } from '../scene.fixture.js';
import { TOP_BALL_SPEED } from '../speed.js';
import { MAX_BALLS } from './actions.js';
import { give, startSet } from './set.fixture.js';
import { FLOOR_Y } from './stats.js';

const SEED = 19;
const SYMBOLS = [...Object.keys(ALL_BRICKS), ...Array(6).fill('!'), ...Array(20).fill('.')];

const layouts = fc.integer({ min: 3, max: 26 }).chain((columns) => {
  const row = fc.string({
    unit: fc.constantFrom(...SYMBOLS),
    minLength: columns,
    maxLength: columns,
  });
  const rows = fc.array(row, { minLength: 2, maxLength: 17, size: 'max' });
  return rows.map((body) => ['V'.repeat(columns), ...body].join(' '));
});
const bonuses = fc.array(fc.constantFrom(...BONUS_KINDS), { minLength: 4, maxLength: 14 });
const speeds = fc.integer({ min: 4, max: 5 * TOP_BALL_SPEED });

test('under any bonuses and at any speed, no ball is inside anything, flat or still', () => {
  const property = fc.property(
    layouts,
    bonuses,
    speeds,
    fc.nat(999),
    (layout, kinds, speed, seed) => {
      const run = startSet(layout, undefined, seed);
      const { state } = run;
      give(run, 'W', 'B', 'B', ...kinds);
      Object.assign(state, { speed, enemyTicks: 40 });
      shoot(run, 10 + (seed % 500), 500, (seed % 120) - 60);
      let fault;
      for (let tick = 0; tick < 240 && !fault && !state.interlude; tick++) {
        const wereFree = state.balls.filter(({ hold }) => !hold);
        run.step(tick % 100 < 50 ? pointAt(state.balls[0]!.x + (tick % 70) - 35) : IDLE);
        const free = wereFree.filter(({ hold }) => !hold);
        const standing = state.grid.cells.filter(
          (brick) => brick && ALL_BRICKS[brick.kind].breakable,
        );
        fault = intrusion(run);
        if (free.some(({ direction }) => Math.abs(direction.y) <= 0.45)) fault = 'flat';
        if (free.some(({ x, y, previous }) => x === previous.x && y === previous.y))
          fault = 'still';
        if (state.extras.stats.floor && free.some(({ y }) => y > FLOOR_Y))
          fault = 'through the floor';
        if (state.balls.length > MAX_BALLS) fault = 'too many balls';
        if (standing.length !== state.grid.remaining) fault = 'miscounted';
      }
      expect(fault).toBeUndefined();
    },
  );
  fc.assert(property, { seed: SEED, numRuns: 40, endOnFailure: true });
});

/** Plays a round with a paddle that only keeps under the ball, and returns the seconds that it took. */
function secondsToClear(run: Scene) {
  while (run.state.grid.remaining > 0 && run.tick < 600 * TICKS_PER_SECOND) {
    run.state.lives = 3;
    run.step(pointAt((run.state.balls[0]?.x ?? 0) + (run.tick % 50) - 25));
  }
  return run.tick / TICKS_PER_SECOND;
}

const rows = (height: number, symbol: string) => `${symbol.repeat(14)} `.repeat(height);

test.each([
  ['a full wall sealed by gold', rows(17, 'V') + rows(1, '#')],
  ['bricks far above a thick wall', rows(2, 'J') + rows(16, '=')],
  ['nothing but healing bricks', rows(18, 'J')],
  ['nothing but seeds', rows(18, '!')],
  ['sealed seeds', (rows(1, '!') + rows(1, '.')).repeat(8) + rows(1, '@')],
])('%s: it yields within five minutes', (_, layout) => {
  expect(secondsToClear(startSet(layout))).toBeLessThan(300);
});

test("bricks sealed out of the fireflies' usual reach yield too in a set of the campaign's bricks", () => {
  const rounds: Round[] = [{ name: 'Sealed', layout: rows(1, 'W') + rows(17, '#') }];
  expect(secondsToClear(createRun(rules, { options: { rounds } }))).toBeLessThan(150);
});

test('a ball that walls shut in comes back to the paddle', () => {
  const run = startSet('W#### ##.## #####');
  shoot(run, 260, 33, 30);
  Object.assign(run.state.swarm, { waitTicks: -1_000_000 });
  const cues = Array.from({ length: 25 * TICKS_PER_SECOND }, () => run.step(IDLE)).flat();
  expect(cues.at(-1)?.type).toBe('recall');
  expect(run.state.lives).toBe(3);
});
