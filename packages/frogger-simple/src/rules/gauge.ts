import { clamp } from '@lilypad-arcade/geometry';
import { gapTicks, ticksUntilHit } from './lanes.js';
import type { Lane, State } from './state.js';

const WIDTH_BANDS = 1.3;
const HEIGHT_BANDS = 0.9;

/** The sign that counts down to a lane's next hazard in the frog's column. It is in whole pixels. */
export interface Gauge {
  left: number;
  width: number;
  height: number;
  /** How much of the width is filled: none as a hazard has passed, and all while one is there. */
  filled: number;
  /** It fills from the side that the hazards come from. */
  fromLeft: boolean;
}

/** A lane's gauge, some ticks from now. It is wholly on the screen, wherever the frog stands. */
export function gaugeOf(
  state: State,
  lane: Lane,
  ticks: number = 0,
  widthBands: number = WIDTH_BANDS,
): Gauge {
  const { frog, bandHeight } = state;
  const width = Math.min(Math.ceil(widthBands * bandHeight), state.width);
  const shareLeft = ticksUntilHit(lane, frog.column, ticks) / gapTicks(lane);
  return {
    left: clamp(Math.round(frog.x - width / 2), 0, state.width - width),
    width,
    height: Math.ceil(HEIGHT_BANDS * bandHeight),
    filled: Math.round(width * (1 - shareLeft)),
    fromLeft: lane.speed > 0,
  };
}
