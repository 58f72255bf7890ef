import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  boxContainsBox,
  boxContainsCircle,
  boxesOverlap,
  circleOverlapsBox,
  circlesOverlap,
  clamp,
  objectInCanvas,
  type Box,
  type Circle,
} from './index.js';
import { boxes, circles, distance, pointsOf, SETTINGS } from './shapes.fixture.js';

/** Names each unit square of a box. */
const cellsOf = (box: Box) =>
  pointsOf({ ...box, width: box.width - 1, height: box.height - 1 }).map(({ x, y }) => `${x},${y}`);
const squareOf = ({ x, y, radius }: Circle) => ({ x, y, width: radius * 2, height: radius * 2 });
const shareCell = (first: Box, second: Box) => {
  const cells = new Set(cellsOf(first));
  return cellsOf(second).some((cell) => cells.has(cell));
};
const coversPoint = (circle: Circle, box: Box) =>
  pointsOf(box).some((point) => distance(point, circle) < circle.radius);

test('boxes overlap and contain as their unit squares do', () => {
  fc.assert(
    fc.property(boxes, boxes, circles, (first, second, circle) => {
      const cells = new Set(cellsOf(first));
      const holds = (box: Box) => cellsOf(box).every((cell) => cells.has(cell));
      expect(boxesOverlap(first, second)).toBe(shareCell(first, second));
      expect(boxContainsBox(first, second)).toBe(holds(second));
      expect(boxContainsCircle(first, circle)).toBe(holds(squareOf(circle)));
    }),
    SETTINGS,
  );
});

test('a circle overlaps a box when it covers one of its points', () => {
  fc.assert(
    fc.property(
      circles,
      boxes,
      (circle, box) => circleOverlapsBox(circle, box) === coversPoint(circle, box),
    ),
    SETTINGS,
  );
});

test('circles overlap when a point between their centres is inside both', () => {
  fc.assert(
    fc.property(circles, circles, (first, second) => {
      const shared = Array.from({ length: 501 }, (_, step) => ({
        x: first.x + ((second.x - first.x) * step) / 500,
        y: first.y + ((second.y - first.y) * step) / 500,
      })).some((point) =>
        [first, second].every((circle) => distance(point, circle) < circle.radius - 1e-9),
      );
      expect(circlesOverlap(first, second)).toBe(shared);
    }),
    SETTINGS,
  );
});

test('objectInCanvas agrees with a search of the canvas', () => {
  fc.assert(
    fc.property(circles, boxes, (circle, { width, height }) => {
      const canvas = { x: width / 2, y: height / 2, width, height };
      const given = [circle.x, circle.y, circle.radius * 2, canvas] as const;
      expect(objectInCanvas(...given)).toBe(shareCell(squareOf(circle), canvas));
      expect(objectInCanvas(...given, 'circle')).toBe(coversPoint(circle, canvas));
    }),
    SETTINGS,
  );
});

const CANVAS = { width: 800, height: 600 };

test.each(['square', 'circle'] as const)('a %s that only touches an edge is outside', (shape) => {
  const atEachEdge = (gap: number, diameter: number) => [
    objectInCanvas(-gap, 300, diameter, CANVAS, shape),
    objectInCanvas(800 + gap, 300, diameter, CANVAS, shape),
    objectInCanvas(400, -gap, diameter, CANVAS, shape),
    objectInCanvas(400, 600 + gap, diameter, CANVAS, shape),
  ];
  for (let tenths = 1; tenths <= 500; tenths++) {
    const diameter = tenths / 10;
    expect(atEachEdge(diameter / 2, diameter)).not.toContain(true);
    expect(atEachEdge(diameter / 2 - 0.001, diameter)).not.toContain(false);
  }
});

test.each([
  [-3, -4],
  [803, -4],
  [-3, 604],
  [803, 604],
])(
  'off the corner at %i, %i a square is in, and a circle only once it does more than touch',
  (x, y) => {
    expect(objectInCanvas(x, y, 10, CANVAS)).toBe(true);
    expect(objectInCanvas(x, y, 10, CANVAS, 'circle')).toBe(false);
    expect(objectInCanvas(x, y, 10.01, CANVAS, 'circle')).toBe(true);
  },
);

test('clamp keeps a number in its range', () => {
  expect([-1, 2, 9].map((value) => clamp(value, 0, 5))).toEqual([0, 2, 5]);
});
