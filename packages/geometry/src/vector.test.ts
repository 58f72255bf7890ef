import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  add,
  angleOf,
  cross,
  distance,
  dot,
  fromAngle,
  length,
  limitLength,
  normalize,
  rotate,
  scale,
  subtract,
  TAU,
  type Vector,
} from './index.js';
import { SETTINGS, vectors, within } from './shapes.fixture.js';

const near = ({ x, y }: Vector) => ({ x: expect.closeTo(x, 9), y: expect.closeTo(y, 9) });

test('arithmetic gives new vectors of x and y alone', () => {
  const ball = Object.freeze({ x: 3, y: 4, radius: 1 });
  expect(add(ball, { x: 1, y: -2 })).toEqual({ x: 4, y: 2 });
  expect(subtract(ball, { x: 1, y: -2 })).toEqual({ x: 2, y: 6 });
  expect(scale(ball, -2)).toEqual({ x: -6, y: -8 });
  expect(limitLength(ball, 5)).toEqual({ x: 3, y: 4 });
  expect(limitLength(ball, -1)).toEqual({ x: 0, y: 0 });
});

test('lengths and products agree with Math', () => {
  fc.assert(
    fc.property(vectors, vectors, (first, second) => {
      const both = Math.hypot(first.x, first.y) * Math.hypot(second.x, second.y);
      const turn = Math.atan2(second.y, second.x) - Math.atan2(first.y, first.x);
      expect(length(first)).toBeCloseTo(Math.hypot(first.x, first.y), 9);
      expect(distance(first, second)).toBeCloseTo(
        Math.hypot(first.x - second.x, first.y - second.y),
        9,
      );
      expect(dot(first, second)).toBeCloseTo(both * Math.cos(turn), 6);
      expect(cross(first, second)).toBeCloseTo(both * Math.sin(turn), 6);
    }),
    SETTINGS,
  );
});

test('turning keeps the length, and normalizing or limiting keeps the angle', () => {
  fc.assert(
    fc.property(vectors, within(10), (vector, turn) => {
      const angle = angleOf(vector);
      expect(rotate(vector, turn)).toEqual(near(fromAngle(angle + turn, length(vector))));
      expect(normalize(vector)).toEqual(near(fromAngle(angle)));
      expect(limitLength(vector, 700)).toEqual(
        near(fromAngle(angle, Math.min(length(vector), 700))),
      );
    }),
    SETTINGS,
  );
});

test('angle 0 points right, and a quarter turn down the screen', () => {
  expect(fromAngle(0)).toEqual({ x: 1, y: 0 });
  expect(fromAngle(TAU / 4, 2)).toEqual(near({ x: 0, y: 2 }));
});

test('a vector of no length gives 0, and never -0 or NaN', () => {
  const none = { x: -0, y: -0 };
  const results = [
    add(none, none),
    subtract(none, { x: 0, y: 0 }),
    scale({ x: -1, y: 1 }, 0),
    normalize(none),
    limitLength(none, 0),
    rotate(none, 1),
    fromAngle(4, 0),
  ];
  for (const result of results) expect(result).toEqual({ x: 0, y: 0 });
  expect([angleOf(none), dot(none, { x: 1, y: 1 }), cross(none, { x: -1, y: 1 })]).toEqual([
    0, 0, 0,
  ]);
});
