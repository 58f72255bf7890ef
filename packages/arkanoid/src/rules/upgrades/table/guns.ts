import { TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import { cellBox } from '../../grid.js';
import { fireBolt, isFlying, someBricks } from '../actions.js';
import { announce, isDue, type UpgradeTable } from '../upgrade.js';

/** How far apart the bolts of a salute are. */
const SALUTE_GAP = 40;

/** Bolts. */
export const GUNS: UpgradeTable<'guns'> = {
  peashooter: { max: 3, add: { gun: 0.2 } },
  salute: {
    max: 3,
    onReturn(play) {
      const { x, y } = play.state.paddle;
      for (let bolt = 0; bolt <= 2 * play.stacks; bolt++) {
        fireBolt(play, { x: x + (bolt - play.stacks) * SALUTE_GAP, y });
      }
      announce(play, 'salute');
    },
  },
  stinger: {
    max: 3,
    onTick(play) {
      if (!isFlying(play.state) || !isDue(play, 'stinger', 1.5 * TICKS_PER_SECOND)) return;
      for (const ball of play.state.balls) fireBolt(play, ball);
    },
  },
  sentry: {
    max: 3,
    onTick(play) {
      const { grid, paddle } = play.state;
      if (!isFlying(play.state) || !isDue(play, 'sentry', TICKS_PER_SECOND)) return;
      for (const { cell } of someBricks(play, 1)) {
        fireBolt(play, { x: cellBox(grid, cell).x, y: paddle.y });
      }
    },
  },
  echo: {
    max: 2,
    onHit(play) {
      if (isDue(play, 'echo', 2)) fireBolt(play, play.state.paddle);
    },
  },
  hailstorm: { max: 1, add: { gun: 0.7 }, times: { ballSpeed: 1.1 } },
};
