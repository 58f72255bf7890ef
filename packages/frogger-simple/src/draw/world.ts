import { inPose, type Frame } from '@lilypad-arcade/cabinet/drawing';
import { gaugeOf } from '../rules/gauge.js';
import type { Lane, State } from '../rules/index.js';
import { offsetAfter } from '../rules/lanes.js';
import { columnX, rowY } from '../rules/world.js';
import type { Art } from './art.js';
import { paintBackdrop } from './backdrop.js';
import { drawGauge } from './gauge.js';
import { PICTURE_LAG } from './hazard-art.js';

/** How far a hazard's picture, wake and all, reaches from its centre, in bands. */
const PICTURE_REACH = 0.82;
const BALL_RADIUS = 0.36;
/** From this many bands a second, a ball rolls smoothly enough through a few ready-turned poses. */
const POSED_BALL_SPEED = 2;
const BALL_POSES = 32;
const POSE_RADIANS = (2 * Math.PI) / BALL_POSES;

/** Draws the bands, their gauges and their hazards. */
export function drawWorld(state: State, frame: Frame, art: Art): void {
  // Unlike a sprite, the still picture keeps its canvas, so a new level has no new one to wait for.
  frame.still(art.key, ({ context }) => paintBackdrop(context, state, frame.highContrast));
  // Bands thinner than a pixel show nothing, and would hold thousands of hazards.
  if (state.bandHeight < 1) return;
  const ticks = state.endedBy ? 0 : frame.alpha - 1;
  state.lanes.forEach((lane, index) => {
    const y = rowY(state, index + 1);
    drawGauge(frame, gaugeOf(state, lane, ticks), y, art.palette[lane.kind]);
    drawHazards(state, frame, art, lane, y, ticks);
  });
}

/** Draws the hazards of a lane at the height `y`, as they are some ticks from now. */
export function drawHazards(
  state: State,
  frame: Frame,
  art: Art,
  lane: Lane,
  y: number,
  ticks: number,
): void {
  const { bandHeight, width } = state;
  const rightward = lane.speed > 0;
  const { left, right } = art.hazards[lane.kind];
  const pitch = lane.spacing * bandHeight;
  const lag = Math.sign(lane.speed) * PICTURE_LAG * bandHeight;
  const margin = PICTURE_REACH * bandHeight;
  const anyX = columnX(state, offsetAfter(lane, ticks));
  const firstX = anyX - Math.floor((anyX + margin) / pitch) * pitch;

  for (let x = firstX; x < width + margin; x += pitch) {
    frame.stamp(rightward ? right : left, x - lag, y);
    if (lane.kind !== 'ball') continue;
    // Half of true rolling: at full rate the panels of a fast ball would strobe.
    const rotation = frame.reducedMotion ? 0 : (x + margin) / bandHeight / BALL_RADIUS / 2;
    if (Math.abs(lane.speed) < POSED_BALL_SPEED) {
      frame.stamp(art.ballPanels, x, y, { rotation });
    } else {
      const pose = Math.round(rotation / POSE_RADIANS) % BALL_POSES;
      frame.stamp(inPose(art.ballPanels, { rotation: pose * POSE_RADIANS }), x, y);
    }
  }
}
