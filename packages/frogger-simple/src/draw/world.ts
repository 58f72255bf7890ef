import { inPose, type Frame } from '@lilypad-arcade/cabinet/drawing';
import type { Lane, State } from '../rules/index.js';
import { offsetAfter } from '../rules/lanes.js';
import { columnX, rowY } from '../rules/world.js';
import type { Art } from './art.js';
import { paintBackdrop } from './backdrop.js';
import { PICTURE_LAG } from './hazard-art.js';

/** How far a hazard's picture, wake and all, reaches from its centre, in bands. */
const PICTURE_REACH = 1.1;
const BALL_RADIUS = 0.36;
/** How long before it comes into view a hazard is announced at the edge. */
const WARNING_SECONDS = 0.7;
/** The warning grows about a pixel at a time, through no more sizes than this. */
const MAX_WARNING_SIZES = 16;

/** Draws the bands and their hazards. */
export function drawWorld(state: State, frame: Frame, art: Art): void {
  // Unlike a sprite, the still picture keeps its canvas, so a new level has no new one to wait for.
  frame.still(art.key, ({ context }) => paintBackdrop(context, state, frame.highContrast));
  // Bands thinner than a pixel show nothing, and would hold thousands of hazards.
  if (state.bandHeight < 1) return;
  state.lanes.forEach((lane, index) => drawLane(state, frame, art, lane, rowY(state, index + 1)));
}

function drawLane(state: State, frame: Frame, art: Art, lane: Lane, y: number): void {
  const { bandHeight, width } = state;
  const rightward = lane.speed > 0;
  const { left, right, warning } = art.hazards[lane.kind];
  const pitch = lane.spacing * bandHeight;
  const lag = Math.sign(lane.speed) * PICTURE_LAG * bandHeight;
  const margin = PICTURE_REACH * bandHeight;
  const anyX = columnX(state, offsetAfter(lane, state.endedBy ? 0 : frame.alpha - 1));
  const firstX = anyX - Math.floor((anyX + margin) / pitch) * pitch;

  for (let x = firstX - pitch; x < width + margin + pitch; x += pitch) {
    const bandsToEdge = (rightward ? -x : x - width) / bandHeight - 0.5;
    const nearness = 1 - bandsToEdge / Math.abs(lane.speed) / WARNING_SECONDS;
    if (bandsToEdge > -0.2 && nearness > 0) {
      // A narrow screen shows little of a fast line, so a dot swells where the next will enter.
      const sizes = Math.min(Math.ceil(bandHeight / 8), MAX_WARNING_SIZES);
      const size = Math.ceil(Math.min(nearness, 1) * sizes) / sizes;
      frame.stamp(inPose(warning, { scaleX: size, scaleY: size }), rightward ? 0 : width, y);
    }
    if (x < -margin || x > width + margin) continue;

    frame.stamp(rightward ? right : left, x - lag, y);
    if (lane.kind === 'ball') {
      // Half of true rolling: at full rate the panels of a fast ball would strobe.
      const rotation = frame.reducedMotion ? 0 : x / bandHeight / BALL_RADIUS / 2;
      frame.stamp(art.ballPanels, x, y, { rotation });
    }
  }
}
