import type { Box, Circle } from './shapes.js';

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
