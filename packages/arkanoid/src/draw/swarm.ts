import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import type { State } from '../rules/state.js';
import { artSprite, oval } from './art.js';
import { shownAt, sway } from './motion.js';

const FIREFLY = artSprite(
  18,
  18,
  `#cf33 ${oval(0, 2, 6)};#df4 3M0 1v3;#a73 2M0-3v1;#cfb9 2M1-2l4 2`,
);
const FIREFLIES = 12;
/** More balls than this share as many fireflies, and go without the line of the ring. */
const MAX_FULL_RINGS = 3;

/** Draws the ring of fireflies round each free ball. */
export function drawSwarm({ swarm: { reach }, balls }: State, frame: Frame): void {
  const { context } = frame;
  const share = Math.min(1, MAX_FULL_RINGS / balls.length);
  const count = Math.round(FIREFLIES * share);
  for (const ball of balls) {
    if (!reach || ball.hold) continue;
    const [x, y] = shownAt(ball, frame);
    context.beginPath();
    context.arc(x, y, reach, 0, 2 * Math.PI);
    context.strokeStyle = '#df43';
    context.lineWidth = 1.5;
    if (share === 1) context.stroke();
    for (let fly = 0; fly < count; fly++) {
      const angle = (fly / count) * 2 * Math.PI + (frame.reducedMotion ? 0 : frame.seconds);
      const out = reach + sway(frame, 5, fly * 2) * 4;
      const pose = { rotation: angle + Math.PI, opacity: reach / 20 };
      frame.stamp(FIREFLY, x + Math.cos(angle) * out, y + Math.sin(angle) * out, pose);
    }
  }
}
