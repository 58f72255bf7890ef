import type { Point } from './shapes.js';
import { atan2, cos, sin } from './trigonometry.js';

/** An offset, a velocity or a direction. Any point, box or circle serves as one. */
export type Vector = Point;

/** Adding 0 turns -0 into 0. JSON would, so a state may not hold it. */
function vectorOf(x: number, y: number): Vector {
  return { x: x + 0, y: y + 0 };
}

/** The sum of two vectors. */
export function add(first: Vector, second: Vector): Vector {
  return vectorOf(first.x + second.x, first.y + second.y);
}

/** `first` less `second`: the offset that leads from `second` to `first`. */
export function subtract(first: Vector, second: Vector): Vector {
  return vectorOf(first.x - second.x, first.y - second.y);
}

/** A vector times a number. */
export function scale({ x, y }: Vector, factor: number): Vector {
  return vectorOf(x * factor, y * factor);
}

/** The dot product: positive when two vectors are less than a quarter turn apart. */
export function dot(first: Vector, second: Vector): number {
  return first.x * second.x + first.y * second.y + 0;
}

/** The cross product: positive when `second` is clockwise of `first` on a screen. */
export function cross(first: Vector, second: Vector): number {
  return first.x * second.y - first.y * second.x + 0;
}

/** How long a vector is, for lengths from 1e-150 to 1e150. It stands in for `Math.hypot`. */
export function length(vector: Vector): number {
  return Math.sqrt(dot(vector, vector));
}

/** How far apart two points are. */
export function distance(from: Point, to: Point): number {
  return length(subtract(to, from));
}

/** The vector of length 1 in the same direction. One of no length gives 0, 0. */
export function normalize(vector: Vector): Vector {
  const size = length(vector);
  return size === 0 ? vectorOf(0, 0) : vectorOf(vector.x / size, vector.y / size);
}

/** A vector, shortened to `max` if it is longer: a speed limit. A negative `max` counts as 0. */
export function limitLength(vector: Vector, max: number): Vector {
  return length(vector) <= max
    ? vectorOf(vector.x, vector.y)
    : scale(normalize(vector), Math.max(max, 0));
}

/** A vector turned about 0, 0: clockwise on a screen, as a canvas's `rotate` turns. */
export function rotate({ x, y }: Vector, radians: number): Vector {
  const cosine = cos(radians);
  const sine = sin(radians);
  return vectorOf(x * cosine - y * sine, x * sine + y * cosine);
}

/** The vector at an angle, of length 1 unless given. Angle 0 points right, and π/2 down a screen. */
export function fromAngle(radians: number, length = 1): Vector {
  return vectorOf(cos(radians) * length, sin(radians) * length);
}

/** The angle of a vector, from -π to π. That of 0, 0 is 0. */
export function angleOf({ x, y }: Vector): number {
  return atan2(y, x);
}
