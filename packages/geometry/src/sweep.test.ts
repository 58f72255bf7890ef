import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  sweepCircleAgainstBox,
  sweepCircleAgainstCircle,
  type Box,
  type Circle,
  type Hit,
  type Point,
} from './index.js';
import { boxes, circles, distance, SETTINGS } from './shapes.fixture.js';

const STEPS = 1000;
const speed = fc.oneof(
  fc.constant(0),
  fc.integer({ min: -30, max: 30 }),
  fc.integer({ min: -300, max: 300 }).map((sevenths) => sevenths / 7),
);
const motions = fc.record({ x: speed, y: speed });

/** How far a point is outside a box; negative inside. */
function outsideBox(point: Point, box: Box) {
  const x = Math.abs(point.x - box.x) - box.width / 2;
  const y = Math.abs(point.y - box.y) - box.height / 2;
  return x > 0 && y > 0 ? Math.hypot(x, y) : Math.max(x, y);
}

/** Checks a sweep against many small steps along the same path. */
function checkSweep(
  hit: Hit | undefined,
  circle: Circle,
  motion: Point,
  outside: (point: Point) => number,
) {
  const at = (time: number) => ({ x: circle.x + motion.x * time, y: circle.y + motion.y * time });
  const gaps = Array.from(
    { length: STEPS + 1 },
    (_, step) => outside(at(((hit?.time ?? 1) * step) / STEPS)) - circle.radius,
  );
  const startGap = gaps[0]!;
  // On the way it gets no deeper into the obstacle than it began.
  expect(Math.min(...gaps)).toBeGreaterThan(Math.min(startGap, 0) - 1e-9);
  if (!hit) return;

  const { time, normal } = hit;
  expect(time >= 0 && time <= 1).toBe(true);
  if (startGap <= 0) expect(time).toBe(0);
  else expect(gaps.at(-1)).toBeCloseTo(0, 6);
  expect(normal.x * motion.x + normal.y * motion.y).toBeLessThan(1e-9);
  expect(Math.hypot(normal.x, normal.y)).toBeCloseTo(1, 9);
  const contact = at(time);
  const backedOff = { x: contact.x + normal.x, y: contact.y + normal.y };
  expect(outside(backedOff) - outside(contact)).toBeCloseTo(1, 6);
}

test('a sweep against a box agrees with small steps, from apart, touching or overlapping', () => {
  const starts = new Set<number>();
  fc.assert(
    fc.property(circles, motions, boxes, (circle, motion, box) => {
      const hit = sweepCircleAgainstBox(circle, motion, box);
      if (hit) starts.add(Math.sign(outsideBox(circle, box) - circle.radius));
      checkSweep(hit, circle, motion, (point) => outsideBox(point, box));
    }),
    { ...SETTINGS, numRuns: 4000 },
  );
  expect(starts.size).toBe(3);
});

test('a sweep against a circle agrees with small steps', () => {
  fc.assert(
    fc.property(circles, motions, circles, (circle, motion, obstacle) => {
      const hit = sweepCircleAgainstCircle(circle, motion, obstacle);
      checkSweep(hit, circle, motion, (point) => distance(point, obstacle) - obstacle.radius);
    }),
    SETTINGS,
  );
});

const BRICK = { x: 0, y: 0, width: 20, height: 2 };

test('no speed takes a ball through a thin box', () => {
  const hit = sweepCircleAgainstBox({ x: 0, y: 103, radius: 2 }, { x: 0, y: -1e6 }, BRICK);
  expect(hit).toEqual({ time: 1e-4, normal: { x: 0, y: 1 } });
});

test.each([3, 2.5])('a ball in contact at height %d may leave or slide, but not go in', (y) => {
  const sweep = (motion: Point) => sweepCircleAgainstBox({ x: 0, y, radius: 2 }, motion, BRICK);
  expect(sweep({ x: 1, y: -1 })).toEqual({ time: 0, normal: { x: 0, y: 1 } });
  for (const motion of [
    { x: 0, y: 1 },
    { x: 50, y: 0 },
    { x: 0, y: 0 },
  ]) {
    expect(sweep(motion)).toBeUndefined();
  }
});

test('a ball that only grazes a box misses it', () => {
  expect(
    sweepCircleAgainstBox({ x: -30, y: 3, radius: 2 }, { x: 60, y: 0 }, BRICK),
  ).toBeUndefined();
});

test('two points never meet, so no normal is NaN', () => {
  for (let step = 1; step < 100; step++) {
    const [x, y] = [step / 7, step / 3];
    const origin = { x: 0, y: 0, radius: 0 };
    expect(
      sweepCircleAgainstCircle({ x, y, radius: 0 }, { x: -3 * x, y: -3 * y }, origin),
    ).toBeUndefined();
  }
});
