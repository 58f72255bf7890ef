import { createRun, TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import { expect, test } from 'vitest';
import { rules } from '../rules/index.js';
import { ROUNDS } from '../rules/rounds.js';
import { scene, shoot } from '../rules/scene.fixture.js';
import { createBot } from './index.js';

const FIVE_MINUTES = 300 * TICKS_PER_SECOND;
const cases = ROUNDS.flatMap((_, index) => [1, 2].map((seed) => ({ level: index + 1, seed })));

test.each(cases)('clears round $level on seed $seed within five minutes', ({ level, seed }) => {
  const run = createRun(rules, { seed, options: { level } });
  const bot = createBot();
  const seen = new Set<string>();
  while (!seen.has('clear') && run.tick < FIVE_MINUTES) {
    for (const { type } of run.step(bot(run.state))) seen.add(type);
  }
  expect(seen).toContain('clear');
  expect(seen).not.toContain('recall');
});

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
  shoot(run, 200, 200, 170);
  const bot = createBot();
  const cues: string[] = [];
  while (!run.state.interlude && run.tick < FIVE_MINUTES) {
    cues.push(...run.step(bot(run.state)).map(({ type }) => type));
  }
  expect(cues.filter((type) => type !== 'wall')).toEqual(['paddle', 'break', 'clear']);
});
