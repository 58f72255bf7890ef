import { fillOval, type Frame, type Sprite } from '@lilypad-arcade/cabinet/drawing';
import { drawPlayerMark, PLAYERS } from '@lilypad-arcade/cabinet/players';
import type { Seat } from '@lilypad-arcade/engine';
import { memoize } from '../../draw/memoize.js';
import { drawAim } from '../../draw/balls.js';
import { paintGlow } from '../../draw/glow.js';
import { FIRE } from '../../draw/later-tones.js';
import { shownAt } from '../../draw/motion.js';
import type { Trails } from '../../draw/trails.js';
import type { MatchBall } from '../../rules/index.js';

const ballSprite = memoize((owner: Seat, blazing: boolean): Sprite => ({
  width: 56,
  height: 56,
  paint(context) {
    const look = PLAYERS[owner];
    if (blazing) {
      paintGlow(context, FIRE[2], 1, 0, 0, 28);
      paintGlow(context, FIRE[0], 1, 0, 0, 20);
    } else paintGlow(context, look.colour, 0.8, 0, 0, 22);
    drawPlayerMark(context, look, 0, 0, 9);
    fillOval(context, '#fff', 0, 0, 3.6);
  },
}));

/** Draws each ball as its owner's mark, over its trail. */
export function drawBalls(balls: readonly MatchBall[], trails: Trails, frame: Frame): void {
  for (const ball of balls) {
    trails.draw(ball, ball.blazing ? FIRE[1] : PLAYERS[ball.owner].colour, frame);
  }
  for (const ball of balls) {
    const [x, y] = shownAt(ball, frame);
    if (ball.hold) drawAim({ x, y }, ball.direction, frame);
    frame.stamp(ballSprite(ball.owner, ball.blazing), x, y);
  }
}
