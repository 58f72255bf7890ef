export { boxContainsBox, boxContainsCircle } from './containment.js';
export { objectInCanvas } from './in-canvas.js';
export { boxesOverlap, circleOverlapsBox, circlesOverlap } from './overlap.js';
export { clamp, type Box, type Circle, type Point, type Size } from './shapes.js';
export { sweepCircleAgainstBox, sweepCircleAgainstCircle, type Hit } from './sweep.js';
export { atan, atan2, cos, sin, TAU } from './trigonometry.js';
export {
  add,
  angleOf,
  cross,
  distance,
  dot,
  fromAngle,
  length,
  limitLength,
  normalize,
  rotate,
  scale,
  subtract,
  type Vector,
} from './vector.js';
export {
  wrap,
  wrapAngle,
  wrapPoint,
  wrappedCopies,
  wrappedDistance,
  wrappedOffset,
} from './wrap.js';
