import { inPose, type Frame } from '@lilypad-arcade/cabinet/drawing';
import type { Action, State } from '../rules/index.js';
import type { Art } from './art.js';

const LEAP_SECONDS = 0.08;
const SETTLE_SECONDS = 0.3;
const BLINK_EVERY_SECONDS = 3.4;
const BLINK_SECONDS = 0.14;
/** How far the frog's picture is turned for each way that it can face. */
export const ROTATIONS: Readonly<Record<Action, number>> = {
  up: 0,
  right: Math.PI / 2,
  down: Math.PI,
  left: -Math.PI / 2,
};

/** Draws the frog exactly where it is: a jump shows as a stretch and a squash, never a slide. */
export function drawFrog(state: State, frame: Frame, art: Art, secondsSinceJump: number): void {
  const { x, y, facing } = state.frog;
  const rotation = ROTATIONS[facing];
  if (state.endedBy || frame.reducedMotion) {
    frame.stamp(inPose(art.frog[state.endedBy ? 'dazed' : 'sitting'], { rotation }), x, y);
    return;
  }

  const settled = Math.min(secondsSinceJump / SETTLE_SECONDS, 1);
  const stretch = 0.2 * (1 - settled) * Math.cos(settled * 2.5 * Math.PI);
  const blinking = frame.seconds % BLINK_EVERY_SECONDS > BLINK_EVERY_SECONDS - BLINK_SECONDS;
  const resting = blinking ? art.frog.blinking : art.frog.sitting;
  if (settled === 1) return frame.stamp(inPose(resting, { rotation }), x, y);
  frame.stamp(secondsSinceJump < LEAP_SECONDS ? art.frog.leaping : resting, x, y, {
    rotation,
    scaleX: 1 - stretch * 0.7,
    scaleY: 1 + stretch,
  });
}

/** Marks a frog that is more than half off the screen, with an arrow at that edge. */
export function drawFrogMarker({ frog, width, endedBy }: State, frame: Frame, art: Art): void {
  const marker = art.markers[endedBy ? 'dazed' : 'sitting'];
  if (frog.x < 0) frame.stamp(inPose(marker, { scaleX: -1 }), marker.width / 2, frog.y);
  if (frog.x > width) frame.stamp(marker, width - marker.width / 2, frog.y);
}
