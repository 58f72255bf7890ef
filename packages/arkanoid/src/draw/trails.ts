import { mix, type Frame } from '@lilypad-arcade/cabinet/drawing';
import type { Point } from '@lilypad-arcade/geometry';
import { TOP_BALL_SPEED } from '../rules/speed.js';
import type { Ball } from '../rules/state.js';
import { shownAt } from './motion.js';

const TRAIL_SECONDS = 0.17;
/** Further than a ball flies between two frames: it has jumped, and its trail starts anew. */
const JUMP_DISTANCE = 60;

/** More balls than this get streaks in place of trails. */
export const MAX_TRAILS = 3;
const STREAK_TICKS = 7;

/** The colour of a trail, which heats from cyan to pink as the ball nears its top speed. */
export function heatOf(speed: number): string {
  return `hsl(${mix(180, 330, Math.min(speed / TOP_BALL_SPEED, 1) ** 4)} 100% 72%)`;
}

/** Draws a straight streak behind each free ball, which costs a tenth of a trail. */
export function drawStreaks(
  balls: readonly Ball[],
  speed: number,
  colour: string,
  frame: Frame,
): void {
  if (frame.reducedMotion) return;
  const { context } = frame;
  context.fillStyle = colour;
  context.globalAlpha = 0.4;
  for (const ball of balls) {
    if (ball.hold) continue;
    const [x, y] = shownAt(ball, frame);
    const { direction, radius } = ball;
    context.beginPath();
    context.moveTo(x - direction.y * radius, y + direction.x * radius);
    context.lineTo(x + direction.y * radius, y - direction.x * radius);
    context.lineTo(x - direction.x * speed * STREAK_TICKS, y - direction.y * speed * STREAK_TICKS);
    context.fill();
  }
  context.globalAlpha = 1;
}

/** Draws the fading path behind each free ball. */
export class Trails {
  readonly #trails = new WeakMap<Ball, (Point & { seconds: number })[]>();

  draw(ball: Ball, colour: string, frame: Frame): void {
    if (frame.reducedMotion || ball.hold) return;
    const { context, seconds } = frame;
    const [x, y] = shownAt(ball, frame);
    const head = { x, y };
    const trail = this.#trails.get(ball)?.filter((past) => seconds - past.seconds < TRAIL_SECONDS);
    const [newest] = trail ?? [];
    const joined = newest && Math.hypot(newest.x - head.x, newest.y - head.y) < JUMP_DISTANCE;
    const points = trail && joined ? trail : [];
    if (points[0]?.seconds !== seconds) points.unshift({ ...head, seconds });
    this.#trails.set(ball, points);

    context.save();
    context.strokeStyle = colour;
    context.lineCap = 'butt';
    let from: Point = head;
    for (const point of points) {
      const strength = 1 - (seconds - point.seconds) / TRAIL_SECONDS;
      context.globalAlpha = strength * 0.6;
      context.lineWidth = ball.radius * (0.3 + 1.6 * strength);
      context.beginPath();
      context.moveTo(from.x, from.y);
      context.lineTo(point.x, point.y);
      context.stroke();
      from = point;
    }
    context.restore();
  }
}
