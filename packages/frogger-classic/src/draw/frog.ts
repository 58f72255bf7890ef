import { fillOval, mix, type Frame } from '@lilypad-arcade/cabinet/drawing';
import type { Action, State } from '../rules/index.js';
import { HOMES, HOP_TICKS } from '../rules/world.js';
import { homeAround } from '../rules/fate.js';
import { INTERLUDE_TICKS } from '../rules/interlude.js';
import { PALETTE } from './brushes.js';
import { FROG, HAPPY_FROG, LADY } from './frog-sprites.js';

/** How far the frog's picture is turned for each way that it can face. */
export const ROTATION: Readonly<Record<Action, number>> = {
  up: 0,
  right: Math.PI / 2,
  down: Math.PI,
  left: -Math.PI / 2,
};

/** Draws the living frog. `squash` falls from 1 to 0 after a landing. */
export function drawFrog({ frog, lady }: State, squash: number, frame: Frame): void {
  const x = mix(frog.previousX, frog.x, frame.alpha);
  const y = mix(frog.previousY, frog.y, frame.alpha);
  const rotation = ROTATION[frog.facing];
  if (frog.hopTicksLeft > 0) {
    const height = Math.sin(
      (Math.PI * (HOP_TICKS - frog.hopTicksLeft - 1 + frame.alpha)) / HOP_TICKS,
    );
    fillOval(frame.context, PALETTE.shadow, x, y + 3 + height * 7, 14);
    const pose = { rotation, scaleX: 1 + height * 0.1, scaleY: 1 + height * 0.28 };
    frame.stamp(FROG.leaping, x, y, pose);
  } else {
    const give = frame.reducedMotion ? 0 : squash * 0.14;
    const blinks = !frame.reducedMotion && frame.seconds % 3.2 > 3.05;
    const pose = { rotation, scaleX: 1 + give, scaleY: 1 - give };
    fillOval(frame.context, PALETTE.shadow, x, y + 3, 16, 15);
    frame.stamp(blinks ? FROG.blinking : FROG.sitting, x, y, pose);
  }
  if (lady === 'carried') {
    const pose = { rotation, scaleX: 0.68, scaleY: 0.68 };
    frame.stamp(LADY, x - Math.sin(rotation) * 7, y + Math.cos(rotation) * 7, pose);
  }
}

/** Draws the frogs that are home. A newcomer jumps for joy, and all do when the level is cleared. */
export function drawHomes({ homes, frog, interlude }: State, frame: Frame): void {
  const ticks = (interlude?.elapsedTicks ?? 0) + frame.alpha;
  const newcomer = interlude?.reason === 'home' ? homeAround(frog.x, frog.y) : -1;
  HOMES.forEach(({ x, y }, index) => {
    if (!homes[index]?.filled) return;
    let joy = 0;
    if (index === newcomer) joy = Math.sin(Math.PI * Math.min(1, ticks / INTERLUDE_TICKS.home));
    if (interlude?.reason === 'cleared') joy = Math.abs(Math.sin(ticks / 8 - index * 0.6));
    if (frame.reducedMotion) joy = 0;
    const scale = 1 + joy * 0.35;
    frame.stamp(HAPPY_FROG, x, y - 1 - joy * 9, { scaleX: scale, scaleY: scale });
  });
}
