import fc from 'fast-check';
import type { Box, Point } from './index.js';

export const SETTINGS = { seed: 1, numRuns: 1500 };

// Whole numbers in a small space make exact touches common.
const coordinate = fc.integer({ min: -8, max: 8 });
const evenLength = fc.integer({ min: 1, max: 7 }).map((half) => half * 2);
const centre = { x: coordinate, y: coordinate };
export const boxes = fc.record({ ...centre, width: evenLength, height: evenLength });
export const circles = fc.record({ ...centre, radius: fc.integer({ min: 1, max: 6 }) });

export const distance = (from: Point, to: Point) =>
  Math.sqrt((from.x - to.x) ** 2 + (from.y - to.y) ** 2);

/** Every point of a box, edges included, at whole coordinates. */
export function pointsOf({ x, y, width, height }: Box): Point[] {
  return Array.from({ length: (width + 1) * (height + 1) }, (_, index) => ({
    x: x - width / 2 + (index % (width + 1)),
    y: y - height / 2 + Math.floor(index / (width + 1)),
  }));
}

/** Numbers spread evenly over ±`size`. Most of those from `fc.double` are tiny. */
export const within = (size: number) =>
  fc.noBias(fc.maxSafeInteger()).map((whole) => (whole / Number.MAX_SAFE_INTEGER) * size);

export const vectors = fc.record({ x: within(1000), y: within(1000) });
