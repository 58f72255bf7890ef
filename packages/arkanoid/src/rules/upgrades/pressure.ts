import type { Effect } from '../effects/effect.js';

const SPEED_GAINED_PER_ROUND = 0.015;
const WIDTH_LOST_PER_ROUND = 0.02;

/** What upgrades must keep up with: on top of the campaign's pace and wear, each round asks a little more. */
export const PRESSURE: Effect = {
  adjust(stats, { level }) {
    stats.ballSpeed *= 1 + (level - 1) * SPEED_GAINED_PER_ROUND;
    stats.paddleWidth *= 1 - (level - 1) * WIDTH_LOST_PER_ROUND;
  },
};
