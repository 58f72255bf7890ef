import { mix, type Frame } from '@lilypad-arcade/cabinet/drawing';
import type { Point } from '@lilypad-arcade/geometry';
import { TOP_BALL_SPEED } from '../rules/speed.js';
import type { Ball, State } from '../rules/state.js';
import { shownAt } from './motion.js';

const TRAIL_SECONDS = 0.17;
/** Further than a ball flies between two frames: it has jumped, and its trail starts anew. */
const JUMP_DISTANCE = 60;

/** Draws the streak behind each free ball. */
export class Trails {
  readonly #trails = new WeakMap<Ball, (Point & { seconds: number })[]>();

  draw({ balls, speed }: State, frame: Frame): void {
    if (frame.reducedMotion) return;
    for (const ball of balls) {
      const [x, y] = shownAt(ball, frame);
      if (!ball.hold) this.#drawTrail(ball, { x, y }, speed, frame);
    }
  }

  #drawTrail(ball: Ball, head: Point, speed: number, { context, seconds }: Frame): void {
    const trail = this.#trails.get(ball)?.filter((past) => seconds - past.seconds < TRAIL_SECONDS);
    const [newest] = trail ?? [];
    const joined = newest && Math.hypot(newest.x - head.x, newest.y - head.y) < JUMP_DISTANCE;
    const points = trail && joined ? trail : [];
    if (points[0]?.seconds !== seconds) points.unshift({ ...head, seconds });
    this.#trails.set(ball, points);

    // The trail heats from cyan to pink as the ball nears its top speed.
    const heat = Math.min(speed / TOP_BALL_SPEED, 1) ** 4;
    context.save();
    context.strokeStyle = `hsl(${mix(180, 330, heat)} 100% 72%)`;
    context.lineCap = 'butt';
    let from = head;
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
