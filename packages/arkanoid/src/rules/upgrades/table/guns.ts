import { TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import { cellBox } from '../../grid.js';
import { fireBolt, isFlying, someBricks } from '../actions.js';
import { announce, isDue, type UpgradeTable } from '../upgrade.js';

/** How far apart the bolts of a salute are. */
const SALUTE_GAP = 40;

/** Bolts. */
export const GUNS: UpgradeTable<'guns'> = {
  peashooter: { max: 3, add: { gun: 0.6 } },
  salute: {
    max: 2,
    onReturn(play) {
      const { x, y } = play.state.paddle;
      for (let bolt = 0; bolt <= 6 * play.stacks; bolt++) {
        fireBolt(play, { x: x + (bolt - 3 * play.stacks) * SALUTE_GAP, y });
      }
      announce(play, 'salute');
    },
  },
  stinger: {
    max: 3,
    onTick(play) {
      if (!isFlying(play.state) || !isDue(play, 'stinger', TICKS_PER_SECOND)) return;
      for (const ball of play.state.balls) fireBolt(play, ball);
    },
  },
  sentry: {
    max: 3,
    onTick(play) {
      const { grid, paddle } = play.state;
      if (!isFlying(play.state) || !isDue(play, 'sentry', TICKS_PER_SECOND / 2)) return;
      for (const { cell } of someBricks(play, 1)) {
        fireBolt(play, { x: cellBox(grid, cell).x, y: paddle.y });
      }
    },
  },
  echo: {
    max: 1,
    onHit(play) {
      fireBolt(play, play.state.paddle);
      announce(play, 'echo');
    },
  },
  hailstorm: { max: 1, add: { gun: 1.5 }, times: { ballSpeed: 1.1 } },
};
