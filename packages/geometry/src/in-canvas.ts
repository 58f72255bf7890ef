import { clamp, type Size } from './shapes.js';

/**
 * Whether any part of a square or circle, centred on `x` and `y`, is inside a canvas whose top
 * left is 0, 0. A shape that only touches the edge is outside.
 */
export function objectInCanvas(
  x: number,
  y: number,
  diameter: number,
  { width, height }: Size,
  shape: 'square' | 'circle' = 'square',
): boolean {
  // Measured from the edges: going by the canvas's centre would round a touch into an overlap.
  const radius = diameter / 2;
  const squareIsIn = x + radius > 0 && x - radius < width && y + radius > 0 && y - radius < height;
  if (!squareIsIn || shape === 'square') return squareIsIn;
  const gapX = x - clamp(x, 0, width);
  const gapY = y - clamp(y, 0, height);
  return gapX === 0 || gapY === 0 || gapX * gapX + gapY * gapY < radius * radius;
}
