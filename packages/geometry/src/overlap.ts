import { clamp, type Box, type Circle, type Size } from './shapes.js';

/** Whether two boxes share any area. Shapes that only touch do not overlap. */
export function boxesOverlap(first: Box, second: Box): boolean {
  return (
    Math.abs(first.x - second.x) * 2 < first.width + second.width &&
    Math.abs(first.y - second.y) * 2 < first.height + second.height
  );
}

/** Whether two circles share any area. */
export function circlesOverlap(first: Circle, second: Circle): boolean {
  const gapX = first.x - second.x;
  const gapY = first.y - second.y;
  const reach = first.radius + second.radius;
  return gapX * gapX + gapY * gapY < reach * reach;
}

/** Whether a circle and a box share any area. */
export function circleOverlapsBox(circle: Circle, box: Box): boolean {
  const gapX = Math.abs(circle.x - box.x) - box.width / 2;
  const gapY = Math.abs(circle.y - box.y) - box.height / 2;
  if (gapX < 0 || gapY < 0) return Math.max(gapX, gapY) < circle.radius;
  return gapX * gapX + gapY * gapY < circle.radius * circle.radius;
}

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
