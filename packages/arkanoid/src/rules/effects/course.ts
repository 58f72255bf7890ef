import type { Random } from '@lilypad-arcade/engine';
import type { Point } from '@lilypad-arcade/geometry';
import { breakBrick } from '../bricks.js';
import { deflect, MIN_DEPARTURE, type Contact } from '../collision.js';
import { ALL_BRICKS } from '../content/all-bricks.js';
import type { BrickAt } from '../context.js';
import { cellBox } from '../grid.js';
import { leaning } from '../motion.js';
import type { Ball } from '../state.js';
import type { Course } from '../travel.js';
import type { Play, Trigger } from './effect.js';
import { lightFuse } from './fuses.js';
import { FLOOR_Y } from './stats.js';

/** The sideways part of a random bounce, which is never so flat that the ball lingers. */
const RANDOM_LEAN = [0.1, 0.85] as const;

/** A ball's course under the effects in force. The sweep that follows it is the campaign's. */
export function divert(play: Play, trigger: Trigger, ball: Ball, course: Course): Course {
  const { state, context } = play;
  const { stats, presence } = state.extras;
  let floor: Contact | undefined;

  /** Returns whether the ball bounced. */
  function hit({ brick, cell }: BrickAt, contact: Contact): boolean {
    const { breakable, melts } = ALL_BRICKS[brick.kind];
    const pierces = stats.energy > 0 && (breakable || melts);
    if ((breakable || pierces) && stats.weak > 0 && context.random.chance(stats.weak)) {
      context.emit({ type: 'dud', ...cellBox(state.grid, cell) });
      deflect(ball.direction, contact.normal);
      return true;
    }
    if (pierces) {
      breakBrick(state, cell, context);
      ball.idleTicks = 0;
    } else {
      if (breakable) brick.damage += Math.max(Math.floor(stats.damage) - 1, 0);
      course.bounce(contact);
    }
    if (state.grid.cells[cell] !== brick) {
      state.extras.zaps = 0;
      if (stats.explosive > 0 && context.random.chance(stats.explosive)) lightFuse(state, cell);
    }
    trigger('onHit', { ball, brick, cell });
    return !pierces;
  }

  return {
    paddleAhead: () => (presence > 0 ? course.paddleAhead() : undefined),
    firstContact(motion) {
      const contact = course.firstContact(motion);
      floor = stats.floor > 0 ? floorContact(ball, motion) : undefined;
      return floor && floor.time < (contact?.time ?? Infinity) ? floor : contact;
    },
    meetPaddle() {
      course.meetPaddle();
      if (ball.direction.y < 0) trigger('onReturn', ball);
    },
    bounce(contact) {
      const { cell, normal, enemy, boss } = contact;
      const brick = cell === undefined ? undefined : state.grid.cells[cell];
      if (brick && cell !== undefined) {
        if (!hit({ brick, cell }, contact)) return;
      } else if (contact === floor) {
        deflect(ball.direction, normal);
        context.emit({ type: 'floor', x: ball.x, y: ball.y });
      } else course.bounce(contact);
      // An enemy may have spared the player by knocking the ball upwards, which must hold.
      if (enemy) return;
      if (stats.scatter > 0 || (brick && ALL_BRICKS[brick.kind].scatters)) {
        scatter(ball, normal, context.random);
      }
      if (!brick && !boss) trigger('onWall', ball);
    },
  };
}

/** A ball whose centre is already below the floor is not saved by it. */
function floorContact({ y, radius }: Ball, motion: Point): Contact | undefined {
  if (motion.y <= 0 || y > FLOOR_Y) return undefined;
  const time = Math.max(FLOOR_Y - radius - y, 0) / motion.y;
  return time <= 1 ? { time, normal: { x: 0, y: -1 } } : undefined;
}

/** Gives a ball that has bounced a random slant, of those that still lead away from the surface. */
function scatter(ball: Ball, normal: Point, random: Random): void {
  const lean = random.between(...RANDOM_LEAN) * (random.chance(0.5) ? -1 : 1);
  const ways = [lean, -lean].map((sideways) => leaning(sideways, ball.direction.y));
  ball.direction =
    ways.find(({ x, y }) => x * normal.x + y * normal.y > MIN_DEPARTURE) ?? ball.direction;
}
