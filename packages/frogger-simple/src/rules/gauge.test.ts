import { describe, expect, test } from 'vitest';
import { gaugeOf } from './gauge.js';
import { gapTicks } from './lanes.js';
import { press, start, wait } from './play.fixture.js';

describe.each([
  [320, 900],
  [390, 788],
  [844, 334],
  [1920, 1024],
  [3440, 1440],
])('at %i by %i', (width, height) => {
  test.each([
    [1, 'left', 0],
    [1, 'left', 40],
    [9, 'left', 40],
    [9, 'right', 40],
  ] as const)(
    'on level %i, after going %s %i times, a gauge is in view and counts down the whole gap',
    (level, side, jumps) => {
      const run = start({ level, width, height });
      press(run, ...Array(jumps).fill(side));
      const gap = gapTicks(run.state.lanes[0]);
      const gauge = () => gaugeOf(run.state, run.state.lanes[0]);
      const share = () => gauge().filled / gauge().width;
      while (share() < 1) wait(run, 1);
      while (share() === 1) wait(run, 1);

      press(run, 'up');
      const shares: number[] = [];
      for (; run.status.outcome === 'playing'; wait(run, 1)) shares.push(share());
      expect(Math.abs(shares.length + 1 - gap)).toBeLessThan(2);
      shares.forEach((shown, tick) =>
        expect(Math.abs(shown - (tick + 1.5) / gap)).toBeLessThan(0.04),
      );
      expect(share()).toBe(1);
      expect(gauge().left).toBeGreaterThanOrEqual(0);
      expect(gauge().left + gauge().width).toBeLessThanOrEqual(width);
      expect(gauge().width).toBeGreaterThan(run.state.bandHeight);
    },
  );
});
