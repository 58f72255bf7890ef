import { createRun, TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import { expect, test } from 'vitest';
import { rules } from '../rules/index.js';
import { BOSS_LEVEL } from '../rules/sequence.js';
import { scene, shoot } from '../rules/scene.fixture.js';
import { createBot } from './index.js';

const FIVE_MINUTES = 300 * TICKS_PER_SECOND;
const SEED_COUNT = Number(process.env.BOT_SEEDS ?? 2);
const seeds = Array.from({ length: SEED_COUNT }, (_, index) => index + 1);
const levels = Array.from({ length: BOSS_LEVEL }, (_, index) => index + 1);

/** Whether the bot clears a round. On the way, it holds every ball to the 30 s rule. */
function clears(level: number, seed: number) {
  const run = createRun(rules, { seed, options: { level } });
  const { paddle } = run.state;
  const bot = createBot();
  const lastUseful = new Map<object, number>();
  let longestTicks = 0;
  let cleared = false;
  while (!cleared && run.tick < FIVE_MINUTES && run.state.outcome === 'playing') {
    const cues = run.step(bot(run.state)).map(({ type }) => type);
    cleared = cues.includes('clear') || cues.includes('victory');
    const damaged = cues.includes('break') || cues.includes('crack');
    for (const ball of run.state.balls) {
      const atLine = ball.y + ball.radius + run.state.speed >= paddle.y - paddle.height / 2;
      if (damaged || atLine || !lastUseful.has(ball)) lastUseful.set(ball, run.tick);
      longestTicks = Math.max(longestTicks, run.tick - lastUseful.get(ball)!);
    }
  }
  expect(longestTicks, `the 30 s rule on seed ${seed}`).toBeLessThan(30 * TICKS_PER_SECOND);
  return cleared;
}

test.each(levels)(
  'clears round %i within its lives and five minutes, on nine seeds in ten',
  (level) => {
    const failed = seeds.filter((seed) => !clears(level, seed));
    expect(seeds).not.toHaveLength(0);
    expect(failed.length, `failed seeds: ${failed.join()}`).toBeLessThanOrEqual(SEED_COUNT / 10);
  },
  SEED_COUNT * 5000,
);

test('plays by keys alone, with at most ten presses a second', () => {
  const run = createRun(rules);
  const bot = createBot();
  const pressTicks: number[] = [];
  while (run.tick < 3600) {
    const command = bot(run.state);
    expect(Object.keys(command)).toEqual(['held', 'pressed']);
    if (command.pressed.some((action) => action !== 'fire')) pressTicks.push(run.tick);
    run.step(command);
  }
  const gaps = pressTicks.slice(1).map((tick, index) => tick - pressTicks[index]!);
  expect(gaps.length).toBeGreaterThan(10);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(TICKS_PER_SECOND / 10);
});

test.each([0, 3, 9, 12])('aims: one return breaks a lone brick in column %i', (column) => {
  const run = scene('W'.padStart(column + 1, '.').padEnd(13, '.'));
  // No help from the fireflies.
  run.state.swarm.waitTicks = -FIVE_MINUTES;
  shoot(run, 200, 200, 170);
  const bot = createBot();
  const cues: string[] = [];
  while (!run.state.interlude && run.tick < FIVE_MINUTES) {
    cues.push(...run.step(bot(run.state)).map(({ type }) => type));
  }
  expect(cues.filter((type) => type !== 'wall')).toEqual(['paddle', 'break', 'clear']);
});
