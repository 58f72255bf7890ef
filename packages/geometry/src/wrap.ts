import type { Point, Size } from './shapes.js';
import { length, type Vector } from './vector.js';

/**
 * Brings a number into the range from `min` up to, but never reaching, `max`, as if its ends were
 * joined. A number in the range is unchanged. An empty or endless range throws a `RangeError`.
 */
export function wrap(value: number, min: number, max: number): number {
  const span = max - min;
  if (!(span > 0 && span < Infinity)) {
    throw new RangeError(`Cannot wrap from ${min} to ${max}: max must be above min, and finite.`);
  }
  // Adding 0 turns -0 into 0.
  if (value >= min && value < max) return value + 0;
  const rest = (value - min) % span;
  const wrapped = min + (rest < 0 ? rest + span : rest);
  // A value just below `min` is rounded up to `max`.
  return (wrapped >= max ? min : wrapped) + 0;
}

/** Brings a point into a world whose top left is 0, 0 and whose opposite edges are joined. */
export function wrapPoint({ x, y }: Point, { width, height }: Size): Point {
  return { x: wrap(x, 0, width), y: wrap(y, 0, height) };
}

/** The shortest way from one point to another in a wrapping world. It may cross an edge. */
export function wrappedOffset(from: Point, to: Point, { width, height }: Size): Vector {
  return {
    x: wrap(to.x - from.x, -width / 2, width / 2),
    y: wrap(to.y - from.y, -height / 2, height / 2),
  };
}

/** How far apart two points are in a wrapping world, by the shortest way. */
export function wrappedDistance(from: Point, to: Point, world: Size): number {
  return length(wrappedOffset(from, to, world));
}

/**
 * Where to draw a thing that reaches so far from its centre, in a wrapping world: once, twice at an
 * edge, or four times in a corner. The centre may lie a little outside, as between two ticks.
 */
export function wrappedCopies({ x, y }: Point, reach: number, { width, height }: Size): Point[] {
  const along = (place: number, side: number): number[] =>
    [place - side, place, place + side].filter((copy) => copy > -reach && copy < side + reach);
  return along(x, width).flatMap((copyX) =>
    along(y, height).map((copyY) => ({ x: copyX, y: copyY })),
  );
}

/** The same direction, from -π up to π. `wrapAngle(to - from)` is the shortest turn between two. */
export function wrapAngle(radians: number): number {
  return wrap(radians, -Math.PI, Math.PI);
}
