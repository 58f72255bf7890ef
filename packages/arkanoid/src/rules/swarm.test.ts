import { createRun, IDLE, TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import { expect, test } from 'vitest';
import { rules } from './index.js';
import { ROUNDS } from './rounds.js';
import { keepHeld, play, playUntil, pointAt, scene, shoot, type Scene } from './scene.fixture.js';

/** Keeps the ball in one place until the fireflies have come. */
function ticksUntilSwarm(run: Scene) {
  while (run.state.swarm.reach === 0 && run.tick < 1000) {
    shoot(run, 260, 400, 0);
    run.step(IDLE);
  }
  return run.tick;
}

test('the fireflies come after two seconds with 18 bricks left, and after three with more', () => {
  expect(ticksUntilSwarm(scene(`${'W'.repeat(18)}#`))).toBe(2 * TICKS_PER_SECOND);
  expect(ticksUntilSwarm(scene('W'.repeat(19)))).toBe(3 * TICKS_PER_SECOND);
});

test('they do not come for a ball that is held', () => {
  const run = keepHeld(scene('W'));
  play(run, 600);
  expect(run.state.swarm.reach).toBe(0);
});

test('they burst one brick, even silver behind gold, for its full points, and draw back', () => {
  const run = scene('SS\n##');
  ticksUntilSwarm(run);
  run.state.swarm.reach = 60;
  shoot(run, 260, 200, 0);
  expect(playUntil(run, 'zap').map(({ type }) => type)).toEqual(['zap', 'break']);
  expect(run.state).toMatchObject({ score: 50, swarm: { reach: 20 }, grid: { remaining: 1 } });
  expect(run.state.grid.cells.slice(2)).toMatchObject([{ kind: '#' }, { kind: '#' }]);
});

test.each([
  [20, 0],
  [19, 20],
])('when one of %i bricks breaks, their reach becomes %i', (count, reach) => {
  const run = scene('W'.repeat(count));
  ticksUntilSwarm(run);
  shoot(run, 13, 90, 0);
  playUntil(run, 'break');
  expect(run.state.swarm.reach).toBe(reach);
});

test.each(ROUNDS.map(({ name }, index) => ({ name, level: index + 1 })))(
  'in $name, a player who never aims waits under 20 s for any brick',
  ({ level }) => {
    const run = createRun(rules, { seed: level, options: { level, startLives: 9 } });
    let longestTicks = 0;
    let lastTick = 0;
    while (run.state.grid.remaining > 0 && run.state.level === level && run.tick < 36_000) {
      const lowest = run.state.balls.toSorted((one, other) => other.y - one.y)[0];
      const cues = run.step(pointAt((lowest?.x ?? 0) + (run.tick % 61) - 30));
      if (cues.some(({ type }) => type === 'break' || type === 'launch')) lastTick = run.tick;
      longestTicks = Math.max(longestTicks, run.tick - lastTick);
    }
    expect(run.tick).toBeLessThan(36_000);
    expect(longestTicks).toBeLessThan(20 * TICKS_PER_SECOND);
  },
);
