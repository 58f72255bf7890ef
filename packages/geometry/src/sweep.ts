import { clamp, type Box, type Circle, type Point } from './shapes.js';

/** Where a moving circle first meets an obstacle. */
export interface Hit {
  /** The fraction of the motion, from 0 to 1, that is done at first contact. */
  time: number;
  /** The unit vector that points out of the obstacle at the contact. */
  normal: Point;
}

/**
 * The first contact of a circle with a still circle while it moves by `motion`. A circle that
 * starts in contact hits at time 0 if it moves inward, and is free to move away.
 */
export function sweepCircleAgainstCircle(
  circle: Circle,
  motion: Point,
  obstacle: Circle,
): Hit | undefined {
  const offsetX = circle.x - obstacle.x;
  const offsetY = circle.y - obstacle.y;
  const approach = offsetX * motion.x + offsetY * motion.y;
  if (approach >= 0) return undefined;

  const reach = circle.radius + obstacle.radius;
  const speedSquared = motion.x * motion.x + motion.y * motion.y;
  const clearance = offsetX * offsetX + offsetY * offsetY - reach * reach;
  const discriminant = approach * approach - speedSquared * clearance;
  if (discriminant <= 0 || reach === 0) return undefined;

  const time = Math.max(0, (-approach - Math.sqrt(discriminant)) / speedSquared);
  if (time > 1) return undefined;
  return { time, normal: unit(offsetX + motion.x * time, offsetY + motion.y * time) };
}

/**
 * The first contact of a circle with a still box while it moves by `motion`, however far. A circle
 * that starts in contact hits at time 0 if it moves inward, and is free to move away.
 */
export function sweepCircleAgainstBox(circle: Circle, motion: Point, box: Box): Hit | undefined {
  const { radius } = circle;
  const x = circle.x - box.x;
  const y = circle.y - box.y;
  const halfWidth = box.width / 2;
  const halfHeight = box.height / 2;

  // First the box grown by the radius on every side; its corners are rounded off below.
  const enterX = entryTime(x, motion.x, halfWidth + radius);
  const enterY = entryTime(y, motion.y, halfHeight + radius);
  const leaveX = -entryTime(x, -motion.x, halfWidth + radius);
  const leaveY = -entryTime(y, -motion.y, halfHeight + radius);
  const time = Math.max(0, enterX, enterY);
  if (time > 1 || time >= Math.min(leaveX, leaveY)) return undefined;

  const contactX = x + motion.x * time;
  const contactY = y + motion.y * time;
  const beyondSide = Math.abs(contactX) - halfWidth;
  const beyondEnd = Math.abs(contactY) - halfHeight;
  if (beyondSide > 0 && beyondEnd > 0) {
    return sweepCircleAgainstCircle(circle, motion, {
      x: box.x + clamp(contactX, -halfWidth, halfWidth),
      y: box.y + clamp(contactY, -halfHeight, halfHeight),
      radius: 0,
    });
  }

  const normal =
    beyondSide > beyondEnd
      ? { x: contactX < 0 ? -1 : 1, y: 0 }
      : { x: 0, y: contactY < 0 ? -1 : 1 };
  return normal.x * motion.x + normal.y * motion.y < 0 ? { time, normal } : undefined;
}

/** When a moving coordinate comes within `reach` of 0; infinite where it stands still. */
function entryTime(position: number, motion: number, reach: number): number {
  if (motion === 0) return Math.abs(position) < reach ? -Infinity : Infinity;
  return ((motion > 0 ? -reach : reach) - position) / motion;
}

function unit(x: number, y: number): Point {
  const length = Math.sqrt(x * x + y * y);
  return { x: x / length, y: y / length };
}
