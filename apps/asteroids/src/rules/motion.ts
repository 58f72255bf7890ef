import {
  add,
  circlesOverlap,
  subtract,
  sweepCircleAgainstCircle,
  wrapAngle,
  wrappedOffset,
  wrapPoint,
} from '@lilypad-arcade/geometry';
import { WORLD, type Body, type Spinner, type State } from './state.js';

/** Everything that flies. */
export function bodiesOf({ ship, saucer, rocks, shots, bolts }: State): Body[] {
  return [ship, saucer, ...rocks, ...shots, ...bolts].filter((body) => body !== null);
}

/** Moves a body on by one tick. */
export function move(body: Body | Spinner): void {
  Object.assign(body, wrapPoint(add(body, body.velocity), WORLD));
  if ('spin' in body) body.angle = wrapAngle(body.angle + body.spin);
}

/** The target that a body meets first in the coming tick, at any speed and across any edge. */
export function firstHit<Target extends Body>(
  body: Body,
  targets: readonly Target[],
): Target | undefined {
  const self = { x: 0, y: 0, radius: body.radius };
  let first: Target | undefined;
  let earliest = Infinity;
  for (const target of targets) {
    // As the body sees it: the nearest copy of the target, and only the motion between the two.
    const other = { ...wrappedOffset(body, target, WORLD), radius: target.radius };
    const motion = subtract(body.velocity, target.velocity);
    const time = circlesOverlap(self, other)
      ? 0
      : (sweepCircleAgainstCircle(self, motion, other)?.time ?? Infinity);
    if (time < earliest) [first, earliest] = [target, time];
  }
  return first;
}
