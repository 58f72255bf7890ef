import { createRun, IDLE, restoreRun } from '@lilypad-arcade/engine';
import { expect, test } from 'vitest';
import { rules } from '../rules/index.js';
import { press } from '../rules/scene.fixture.js';
import { HOP_TICKS } from '../rules/world.js';
import { createBot } from './index.js';

test.each([1, 2, 3, 6, 10])('clears level %i unhurt, at five hops a second at most', (level) => {
  for (const seed of [1, 2, 3]) {
    const run = createRun(rules, { seed, options: { level, startLives: 1 } });
    const bot = createBot();
    let lastHopTick = -Infinity;
    while (run.status.level === level && run.status.outcome === 'playing') {
      if (!run.step(bot(run.state)).some(({ type }) => type === 'hop')) continue;
      expect(run.tick - lastHopTick).toBeGreaterThanOrEqual(12);
      lastHopTick = run.tick;
    }
    expect(run.status.level).toBe(level + 1);
  }
});

test.each([1, 2, 3])('on seed %i, each hop is also safe three ticks earlier or later', (seed) => {
  const run = createRun(rules, { seed, options: { mode: 'single', level: 3 } });
  const bot = createBot();
  const history = [];
  for (let tick = 0; tick < 3; tick++) {
    history.push(run.snapshot());
    run.step(IDLE);
  }
  while (run.status.outcome === 'playing' && run.tick < 1800) {
    history.push(run.snapshot());
    const command = bot(run.state);
    for (const direction of command.pressed) {
      for (const delay of [0, 6]) {
        const trial = restoreRun(rules, history.at(-4)!);
        for (let tick = 0; tick < delay + HOP_TICKS; tick++) {
          trial.step(tick === delay ? press(direction) : IDLE);
        }
        expect(trial.status.lives).toBe(1);
      }
    }
    run.step(command);
  }
  expect(run.status.outcome).toBe('won');
});

test('still gets home when some of its presses are lost', () => {
  const run = createRun(rules, { seed: 5, options: { mode: 'single' } });
  const bot = createBot();
  let presses = 0;
  while (run.status.outcome === 'playing' && run.tick < 1800) {
    const command = bot(run.state);
    run.step(command.pressed.length > 0 && ++presses % 3 === 0 ? IDLE : command);
  }
  expect(run.status.outcome).toBe('won');
});
