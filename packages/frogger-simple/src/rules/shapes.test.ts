import { describe, expect, test } from 'vitest';
import { press, startClear, wait } from './play.fixture.js';
import { FROG_DIAMETER, HAZARD_SHAPES, type Part } from './shapes.js';

/** By brute force, the gap between a shape's outline and a frog so many bands ahead of it. */
function clearance(parts: readonly Part[], lead: number) {
  let nearest = Infinity;
  for (const { corners, rounding } of parts) {
    corners.forEach(([x, y], index) => {
      const [endX, endY] = corners.at(index - 1)!;
      for (let along = 0; along <= 1; along += 0.002) {
        const distance = Math.hypot(x + (endX - x) * along - lead, y + (endY - y) * along);
        nearest = Math.min(nearest, distance - rounding - FROG_DIAMETER / 2);
      }
    });
  }
  return nearest;
}

describe.each(['car', 'ball', 'dart'] as const)('a %s', (kind) => {
  const jumpIn = (speed: number, lead: number) => {
    const run = startClear({}, ({ lanes }) => {
      lanes[0] = { kind, speed, spacing: 10, offset: -lead * Math.sign(speed) };
    });
    press(run, 'up');
    return run;
  };

  test.each([1e-6, -1e-6])('at speed %d hits just where its drawn shape touches', (speed) => {
    for (let lead = -1.203; lead < 1.2; lead += 0.01) {
      const touching = Math.abs(lead) < 0.3 || clearance(HAZARD_SHAPES[kind], lead) < 0;
      expect(jumpIn(speed, lead).state.endedBy, `lead ${lead}`).toBe(touching ? kind : null);
    }
  });

  test('cannot skip through the frog, however fast, and stops at the first touch', () => {
    const run = jumpIn(4 * 60, 6);
    expect(run.status.outcome).toBe('playing');
    wait(run, 1);
    expect(run.state.endedBy).toBe(kind);
    expect(clearance(HAZARD_SHAPES[kind], 10 - run.state.lanes[0].offset)).toBeCloseTo(0, 3);
  });

  test('stays inside its band', () => {
    for (const { corners, rounding } of HAZARD_SHAPES[kind]) {
      for (const [, y] of corners) expect(Math.abs(y) + rounding).toBeLessThan(0.5);
    }
  });
});
