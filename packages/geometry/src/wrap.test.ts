import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  distance,
  wrap,
  wrapAngle,
  wrappedCopies,
  wrappedDistance,
  wrappedOffset,
  wrapPoint,
} from './index.js';
import { SETTINGS, vectors, within } from './shapes.fixture.js';

const WORLD = { width: 800, height: 600 };

test.each([
  [13, 3],
  [-13, 7],
  [10, 0],
  [-10, 0],
  [-0, 0],
  [-1e-20, 0],
  [0.1, 0.1],
  [NaN, NaN],
  [Infinity, NaN],
])('from 0 to 10, %d wraps to %d', (value, expected) => {
  expect(wrap(value, 0, 10)).toBe(expected);
});

test('any number lands in the range, and then stays where it is', () => {
  const numbers = fc.oneof(within(1e4), fc.double({ noNaN: true, noDefaultInfinity: true }));
  fc.assert(
    fc.property(numbers, fc.oneof(fc.constant(0), within(50)), within(50), (value, min, span) => {
      const max = min + Math.abs(span) + 0.001;
      const wrapped = wrap(value, min, max);
      expect(wrapped).toBeGreaterThanOrEqual(min);
      expect(wrapped).toBeLessThan(max);
      expect(wrap(wrapped, min, max)).toBe(wrapped);
    }),
    SETTINGS,
  );
});

test.each([0, -1, Infinity, NaN])('a range from 0 to %d is refused', (max) => {
  expect(() => wrap(1, 0, max)).toThrow(`Cannot wrap from 0 to ${max}`);
});

test('a wrapped angle points the same way', () => {
  expect(wrapAngle(Math.PI)).toBe(-Math.PI);
  fc.assert(
    fc.property(within(1000), (angle) => {
      expect(wrapAngle(angle)).toBeCloseTo(Math.atan2(Math.sin(angle), Math.cos(angle)), 11);
    }),
    SETTINGS,
  );
});

test('a point leaves by one edge and is close by at the other', () => {
  expect(wrapPoint({ x: 805, y: -5 }, WORLD)).toEqual({ x: 5, y: 595 });
  expect(wrappedOffset({ x: 795, y: 5 }, { x: 5, y: 590 }, WORLD)).toEqual({ x: 10, y: -15 });
});

test('the wrapped distance is that to the nearest copy of the point', () => {
  const inWorld = vectors.map((point) => wrapPoint(point, WORLD));
  fc.assert(
    fc.property(inWorld, inWorld, (from, to) => {
      const toCopies = [-800, 0, 800].flatMap((x) =>
        [-600, 0, 600].map((y) => distance(from, { x: to.x + x, y: to.y + y })),
      );
      expect(wrappedDistance(from, to, WORLD)).toBeCloseTo(Math.min(...toCopies), 9);
    }),
    SETTINGS,
  );
});

test.each([
  [400, 300, '400,300'],
  [10, 300, '10,300'],
  [795, 300, '-5,300 795,300'],
  [-20, 300, '780,300'],
  [5, 595, '5,-5 5,595 805,-5 805,595'],
])('a thing at %i, %i that reaches 10 shows at %s', (x, y, places) => {
  const copies = wrappedCopies({ x, y }, 10, WORLD);
  expect(copies.map((copy) => `${copy.x},${copy.y}`).join(' ')).toBe(places);
});
