import type { Circle, Point } from '@lilypad-arcade/geometry';
import { deflect, firstContact } from '../rules/collision.js';
import { ALL_BRICKS } from '../rules/content/all-bricks.js';
import type { Field } from './field.js';

/** How a flight is expected to go. */
export interface Forecast {
  /** Where the ball comes down to the paddle's height, or was when the forecast gave out. */
  x: number;
  /** How far it travels. */
  distance: number;
  /** How many times it damages a brick or the boss. */
  hits: number;
}

const STRIDE = 60;
/** Nobody can follow a flight in their head for more bounces than this. */
const MAX_BOUNCES = 10;

/** Follows a ball by eye, off the walls, the bricks and the boss. Enemies are too flighty to count on. */
export function forecast(field: Field, start: Circle, heading: Point): Forecast {
  const { grid, paddle, boss, extras } = field;
  const hasEnergy = (extras?.stats.energy ?? 0) > 0;
  const ball = { x: start.x, y: start.y, radius: start.radius };
  const direction = { ...heading };
  const cells = [...grid.cells];
  const imagined = { grid: { ...grid, cells }, enemies: [], boss };
  const landingY = paddle.y - paddle.height / 2 - ball.radius;
  let distance = 0;
  let hits = 0;

  for (let bounces = 0; bounces < MAX_BOUNCES;) {
    const toLanding = direction.y > 0 ? (landingY - ball.y) / direction.y : Infinity;
    const stride = Math.max(0, Math.min(STRIDE, toLanding));
    const motion = { x: direction.x * stride, y: direction.y * stride };
    const contact = firstContact(ball, motion, imagined);
    const time = contact?.time ?? 1;
    ball.x += motion.x * time;
    ball.y += motion.y * time;
    distance += stride * time;
    if (!contact) {
      if (toLanding <= STRIDE) break;
      continue;
    }

    const { cell = -1 } = contact;
    const brick = cells[cell];
    const entry = brick && ALL_BRICKS[brick.kind];
    const pierces = hasEnergy && (entry?.breakable || entry?.melts);
    if (!pierces) {
      bounces++;
      deflect(direction, contact.normal);
    }
    if (contact.boss || entry?.breakable) hits++;
    if (pierces) cells[cell] = null;
    else if (brick && entry?.breakable) {
      const damage = brick.damage + 1;
      cells[cell] = damage < brick.strength ? { ...brick, damage } : null;
    }
  }
  return { x: ball.x, distance, hits };
}
