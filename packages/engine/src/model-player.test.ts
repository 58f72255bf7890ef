import { expect, test } from 'vitest';
import { createHumanLimits, SKILLS } from './model-player.js';

function spreadOf(draw: () => number) {
  const values = Array.from({ length: 20_000 }, draw);
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const variance =
    values.reduce((sum, value) => sum + (value - mean) * (value - mean), 0) / values.length;
  return { mean, deviation: Math.sqrt(variance) };
}

test('a novice sees the screen 300 ms late', () => {
  const limits = createHumanLimits<number>(SKILLS.novice, 1);
  const seen = Array.from({ length: 20 }, (_, tick) => limits.seeLate(tick));
  expect(seen).toEqual([...Array(18).fill(undefined), 0, 1]);
});

test("an expert's errors have no bias, and the spread of its skill", () => {
  const limits = createHumanLimits(SKILLS.expert, 1);
  const timing = spreadOf(() => limits.timingError());
  const aim = spreadOf(() => limits.aimError() / 8);
  expect([timing.mean, aim.mean]).toEqual([expect.closeTo(0, 1), expect.closeTo(0, 1)]);
  expect([timing.deviation, aim.deviation]).toEqual([expect.closeTo(3, 1), expect.closeTo(1, 1)]);
});
