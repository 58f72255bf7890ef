import { circleOverlapsBox, sweepCircleAgainstBox, type Point } from '@lilypad-arcade/geometry';
import type { Contact } from './collision.js';
import type { Ball, Paddle } from './state.js';

/** What a ball can meet on its way, and what happens then. */
export interface Course {
  /** The paddle that the ball is heading for, if any. */
  paddleAhead(): Paddle | undefined;
  firstContact(motion: Point): Contact | undefined;
  meetPaddle(): void;
  bounce(contact: Contact): void;
}

/** A ball that is wedged gives up the rest of its move after this many bounces in one tick. */
const MAX_BOUNCES_PER_TICK = 16;

/** Moves a free ball through one tick, from each contact to the next. */
export function travel(ball: Ball, speed: () => number, course: Course): void {
  ball.previous.x = ball.x;
  ball.previous.y = ball.y;
  // The paddle has already moved, and may have come down on the ball from the side.
  const moved = course.paddleAhead();
  if (moved && circleOverlapsBox(ball, moved)) course.meetPaddle();

  let distance = speed();
  for (let bounces = 0; bounces < MAX_BOUNCES_PER_TICK && !ball.hold; bounces++) {
    const motion = { x: ball.direction.x * distance, y: ball.direction.y * distance };
    const contact = course.firstContact(motion);
    const paddle = distance > 0 ? course.paddleAhead() : undefined;
    const paddleHit = paddle && sweepCircleAgainstBox(ball, motion, paddle);
    const time = Math.min(contact?.time ?? 1, paddleHit?.time ?? 1);
    ball.x += motion.x * time;
    ball.y += motion.y * time;
    distance *= 1 - time;
    if (paddleHit?.time === time) course.meetPaddle();
    else if (contact) course.bounce(contact);
    else break;
  }
}
