export { boxContainsBox, boxContainsCircle } from './containment.js';
export { boxesOverlap, circleOverlapsBox, circlesOverlap, objectInCanvas } from './overlap.js';
export { clamp, type Box, type Circle, type Point, type Size } from './shapes.js';
export { sweepCircleAgainstBox, sweepCircleAgainstCircle, type Hit } from './sweep.js';
