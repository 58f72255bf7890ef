import type { Box, Circle } from './shapes.js';

/** Whether no part of `inner` is outside `outer`. Touching the edge from within counts as inside. */
export function boxContainsBox(outer: Box, inner: Box): boolean {
  return (
    Math.abs(outer.x - inner.x) * 2 + inner.width <= outer.width &&
    Math.abs(outer.y - inner.y) * 2 + inner.height <= outer.height
  );
}

/** Whether no part of the circle is outside the box. */
export function boxContainsCircle(box: Box, { x, y, radius }: Circle): boolean {
  return boxContainsBox(box, { x, y, width: radius * 2, height: radius * 2 });
}
