import { fillOval, mix, type Frame, type Sprite } from '@lilypad-arcade/cabinet/drawing';
import type { Point } from '@lilypad-arcade/geometry';
import { TOP_BALL_SPEED } from '../rules/speed.js';
import type { Ball, State } from '../rules/state.js';
import { remembered } from './art.js';
import { paintGlow } from './glow.js';

const TRAIL_SECONDS = 0.17;
/** Further than a ball flies between two frames: it has jumped, and its trail starts anew. */
const JUMP_DISTANCE = 60;
const AIM_DOTS = 5;

/** Draws the balls and their trails. */
export class BallPictures {
  readonly #sprite = remembered(ballSprite);
  readonly #trails = new WeakMap<Ball, (Point & { seconds: number })[]>();

  draw({ balls, speed }: State, paddleX: number, frame: Frame): void {
    for (const ball of balls) {
      const { previous, hold, radius } = ball;
      const x = hold ? paddleX + hold.offset : mix(previous.x, ball.x, frame.alpha);
      const y = mix(previous.y, ball.y, frame.alpha);
      if (hold) drawAim({ x, y }, ball.direction, frame);
      else if (!frame.reducedMotion) this.#drawTrail(ball, { x, y }, speed, frame);
      frame.stamp(this.#sprite(radius), x, y);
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

/** Dots that show which way a held ball will leave. */
function drawAim({ x, y }: Point, direction: Point, frame: Frame): void {
  const drift = frame.reducedMotion ? 0 : (frame.seconds * 1.5) % 1;
  for (let dot = drift; dot < AIM_DOTS; dot++) {
    const distance = 12 + dot * 11;
    const radius = 2.2 * (1 - dot / AIM_DOTS);
    fillOval(
      frame.context,
      '#bdf5ff',
      x + direction.x * distance,
      y + direction.y * distance,
      radius,
    );
  }
}

function ballSprite(radius: number): Sprite {
  return {
    width: radius * 6,
    height: radius * 6,
    paint(context) {
      paintGlow(context, '#9ff0ff', 0.8, 0, 0, radius * 3);
      // A dark rim keeps it distinct in front of white bricks and sparks.
      fillOval(context, '#0b0f1eaa', 0, 0, radius + 1);
      fillOval(context, '#a8dcf5', 0, 0, radius);
      fillOval(context, '#fff', -radius * 0.12, -radius * 0.14, radius * 0.8);
    },
  };
}
