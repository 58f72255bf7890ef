import { TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import { addBall } from '../../effects/actions.js';
import { cellBox } from '../../grid.js';
import { hatchBall, isFlying, serveMore } from '../actions.js';
import { isDue, type UpgradeTable } from '../upgrade.js';

/** Many balls. */
export const SHOAL: UpgradeTable<'shoal'> = {
  tadpoles: { max: 3, onServe: (play) => serveMore(play, 2 * play.stacks) },
  frogspawn: {
    max: 3,
    onBreak(play, { cell }) {
      if (isDue(play, 'frogspawn', 25)) hatchBall(play, cellBox(play.state.grid, cell));
    },
  },
  fork: {
    max: 3,
    onReturn(play, ball) {
      if (isDue(play, 'fork', 6)) addBall(play, ball);
    },
  },
  company: {
    max: 2,
    onTick(play) {
      const [ball, other] = play.state.balls;
      if (!ball || other || !isFlying(play.state)) return;
      if (isDue(play, 'company', 8 * TICKS_PER_SECOND)) addBall(play);
    },
  },
  schooling: {
    max: 2,
    onServe: (play) => serveMore(play, play.stacks),
    adjust(stats, { balls }, stacks) {
      if (balls.length > 1) stats.damage += 2 * stacks;
    },
  },
  flood: {
    max: 1,
    times: { paddleWidth: 0.9 },
    onServe: (play) => serveMore(play, 4),
  },
};
