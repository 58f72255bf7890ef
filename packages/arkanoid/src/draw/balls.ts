import { fillOval, mix, type Frame, type Sprite } from '@lilypad-arcade/cabinet/drawing';
import type { Point } from '@lilypad-arcade/geometry';
import type { State } from '../rules/state.js';
import { memoize } from './memoize.js';
import { paintGlow } from './glow.js';

const AIM_DOTS = 5;

const ballSprite = memoize((radius: number): Sprite => ({
  width: radius * 6,
  height: radius * 6,
  paint(context) {
    paintGlow(context, '#9ff0ff', 0.8, 0, 0, radius * 3);
    // A dark rim keeps it distinct in front of white bricks and sparks.
    fillOval(context, '#0b0f1eaa', 0, 0, radius + 1);
    fillOval(context, '#a8dcf5', 0, 0, radius);
    fillOval(context, '#fff', -radius * 0.12, -radius * 0.14, radius * 0.8);
  },
}));

/** Draws the balls. A held one goes with the paddle, which is at `paddleX` in this frame. */
export function drawBalls({ balls }: State, paddleX: number, frame: Frame): void {
  for (const ball of balls) {
    const { previous, hold, radius } = ball;
    const x = hold ? paddleX + hold.offset : mix(previous.x, ball.x, frame.alpha);
    const y = mix(previous.y, ball.y, frame.alpha);
    if (hold) drawAim({ x, y }, ball.direction, frame);
    frame.stamp(ballSprite(radius), x, y);
  }
}

/** Dots that show which way a held ball will leave. */
export function drawAim({ x, y }: Point, direction: Point, frame: Frame): void {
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
