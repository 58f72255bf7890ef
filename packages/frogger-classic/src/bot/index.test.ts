import { createRun, IDLE, restoreRun } from '@lilypad-arcade/engine';
import { expect, test } from 'vitest';
import { RHYTHM, rhythmTick } from '../rules/creatures.js';
import { rules } from '../rules/index.js';
import { signalledChange } from '../rules/lanes.js';
import { press } from '../rules/scene.fixture.js';
import { HOP_TICKS } from '../rules/world.js';
import { createBot } from './index.js';

// Set BOT_SEEDS to try more.
const SEEDS = Array.from({ length: Number(process.env.BOT_SEEDS ?? 3) }, (_, index) => index + 1);

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])(
  'clears level %i unhurt, at five hops a second at most',
  (level) => {
    for (const seed of SEEDS) {
      const run = createRun(rules, { seed, options: { level, startLives: 1 } });
      const bot = createBot();
      let lastHopTick = -Infinity;
      while (run.status.level === level && run.status.outcome === 'playing') {
        if (!run.step(bot(run.state)).some(({ type }) => type === 'hop')) continue;
        expect(run.tick - lastHopTick).toBeGreaterThanOrEqual(12);
        lastHopTick = run.tick;
      }
      expect(run.status.level, `seed ${seed}`).toBe(level + 1);
    }
  },
  5000 + SEEDS.length * 500,
);

test.each([1, 2, 3])('on seed %i, each hop is also safe three ticks earlier or later', (seed) => {
  const run = createRun(rules, { seed, options: { mode: 'single', level: 10 } });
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

test.each([12, 98])('on seed %i, is not cornered by race cars that speed up', (seed) => {
  const run = createRun(rules, { seed, options: { level: 6 } });
  const bot = createBot();
  while (run.tick < 1500) run.step(bot(run.state));
  expect(run.status.lives).toBe(3);
});

test('plays the same whatever the hidden countdowns say', () => {
  const run = createRun(rules, { seed: 4, options: { level: 10 } });
  const [bot, misled] = [createBot(), createBot()];
  while (run.tick < 1200) {
    const disguised = structuredClone(run.state);
    disguised.nextVisitTicks = 1;
    for (const lane of disguised.lanes) {
      if (lane.gearChange && !signalledChange(lane)) lane.gearChange.inTicks = 999;
      for (const thing of lane.things) {
        const isCalm = rhythmTick(thing, run.state.tick) >= RHYTHM.retreat;
        if (thing.twist === 'snake' || !isCalm) continue;
        thing.phaseTicks += RHYTHM.calm - 1 - rhythmTick(thing, run.state.tick);
      }
    }
    const command = bot(run.state);
    expect(misled(disguised)).toEqual(command);
    run.step(command);
  }
  expect(run.state.homes.some(({ filled }) => filled)).toBe(true);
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
