import { fillOval, inPose, mix, type Frame, type Sprite } from '@lilypad-arcade/cabinet/drawing';
import type { Action, State } from '../rules/index.js';
import { HOP_TICKS } from '../rules/world.js';
import { LADY, type FrogPoses } from './frog-sprites.js';
import { PALETTE } from './palette.js';

/** How far the frog's picture is turned for each way that it can face. */
export const ROTATION: Readonly<Record<Action, number>> = {
  up: 0,
  right: Math.PI / 2,
  down: Math.PI,
  left: -Math.PI / 2,
};

/** How long a frog takes to recover its shape after a landing. */
export const SQUASH_SECONDS = 0.12;

const SHADOW: Sprite = {
  width: 32,
  height: 30,
  paint: (context) => fillOval(context, PALETTE.shadow, 0, 0, 16, 15),
};

/** Draws the living frog. `squash` falls from 1 to 0 after a landing. */
export function drawFrog(
  { frog, lady }: Pick<State, 'frog' | 'lady'>,
  poses: FrogPoses,
  squash: number,
  frame: Frame,
): void {
  const x = mix(frog.previousX, frog.x, frame.alpha);
  const y = mix(frog.previousY, frog.y, frame.alpha);
  const rotation = ROTATION[frog.facing];
  if (frog.hopTicksLeft > 0) {
    const height = Math.sin(
      (Math.PI * (HOP_TICKS - frog.hopTicksLeft - 1 + frame.alpha)) / HOP_TICKS,
    );
    frame.stamp(inPose(SHADOW, { scaleX: 0.9, scaleY: 0.9 }), x, y + 3 + height * 7);
    const pose = { rotation, scaleX: 1 + height * 0.1, scaleY: 1 + height * 0.28 };
    frame.stamp(poses.leaping, x, y, pose);
  } else {
    const give = frame.reducedMotion ? 0 : squash * 0.14;
    const blinks = !frame.reducedMotion && frame.seconds % 3.2 > 3.05;
    const sprite = blinks ? poses.blinking : poses.sitting;
    frame.stamp(SHADOW, x, y + 3);
    if (give) frame.stamp(sprite, x, y, { rotation, scaleX: 1 + give, scaleY: 1 - give });
    else frame.stamp(inPose(sprite, { rotation }), x, y);
  }
  if (lady === 'carried') {
    const rider = inPose(LADY, { rotation, scaleX: 0.68, scaleY: 0.68 });
    frame.stamp(rider, x - Math.sin(rotation) * 7, y + Math.cos(rotation) * 7);
  }
}
