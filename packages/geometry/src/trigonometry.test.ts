import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { atan, atan2, cos, sin, TAU } from './index.js';
import { SETTINGS, within } from './shapes.fixture.js';

const finite = fc.double({ noNaN: true, noDefaultInfinity: true });
const nonZero = fc.oneof(within(3), finite).filter((value) => value !== 0);

/** Within two parts in 2^52 of `Math`, which may itself be out by one. */
function expectNear(actual: number, expected: number) {
  const allowed = Math.max(Math.abs(expected) * 2 * Number.EPSILON, Number.MIN_VALUE);
  expect(Math.abs(actual - expected)).toBeLessThanOrEqual(allowed);
  expect(actual).not.toBe(-0);
}

describe.each([
  ['sin', sin, Math.sin],
  ['cos', cos, Math.cos],
])('%s', (_, ours, theirs) => {
  test('agrees with Math up to 1e8 radians, at the ends of quadrants too', () => {
    const eighths = fc.integer({ min: -1e8, max: 1e8 }).map((count) => (count * TAU) / 8);
    fc.assert(
      fc.property(fc.oneof(within(7), within(1e8), eighths), (angle) => {
        expect(Math.abs(ours(angle) - theirs(angle))).toBeLessThan(3e-16);
      }),
      SETTINGS,
    );
  });

  test('keeps its precision for tiny angles', () => {
    const small = fc.double({ min: -1, max: 1, noNaN: true });
    fc.assert(
      fc.property(small, (angle) => expectNear(ours(angle), theirs(angle))),
      SETTINGS,
    );
  });

  test("errs by less than a huge angle's own rounding, and stays within ±1", () => {
    fc.assert(
      fc.property(fc.oneof(within(1e12), finite), (angle) => {
        expect(Math.abs(ours(angle))).toBeLessThanOrEqual(1);
        const rounding = (Math.abs(angle) * Number.EPSILON) / 4;
        expect(Math.abs(ours(angle) - theirs(angle))).toBeLessThan(3e-16 + rounding);
      }),
      SETTINGS,
    );
  });

  test('has no value for NaN or an infinite angle', () => {
    expect([NaN, Infinity, -Infinity].map(ours)).toEqual([NaN, NaN, NaN]);
  });
});

test('right angles give whole numbers, and never -0', () => {
  expect([0, -0, TAU / 4, -TAU / 4].map(sin)).toEqual([0, 0, 1, -1]);
  expect([0, -0, TAU / 2, TAU].map(cos)).toEqual([1, 1, -1, 1]);
});

test('atan and atan2 agree with Math at every size', () => {
  fc.assert(
    fc.property(nonZero, nonZero, (y, x) => {
      expectNear(atan(y), Math.atan(y));
      expectNear(atan2(y, x), Math.atan2(y, x));
    }),
    SETTINGS,
  );
});

test('the arctangents treat axes, diagonals, infinities and NaN as Math does, but -0 as 0', () => {
  const special = [0, -0, 1, -1, Infinity, -Infinity, NaN];
  for (const y of special) {
    expect(atan(y)).toBe(Math.atan(y + 0));
    for (const x of special) expect(atan2(y, x)).toBe(Math.atan2(y + 0, x + 0) + 0);
  }
});
