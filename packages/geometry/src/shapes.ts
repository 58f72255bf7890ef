/** A position. As on a canvas, `x` grows to the right and `y` downwards. */
export interface Point {
  x: number;
  y: number;
}

/** The extent of a canvas, a world or a box. */
export interface Size {
  width: number;
  height: number;
}

/** An upright rectangle; `x` and `y` are its centre. */
export interface Box extends Point, Size {}

/** A disc; `x` and `y` are its centre. */
export interface Circle extends Point {
  radius: number;
}

/** The nearest number to `value` from `min` to `max`. */
export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}
