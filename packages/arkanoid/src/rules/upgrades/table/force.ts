import { TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import { strikeBrick } from '../../bricks.js';
import { BONUSES } from '../../content/bonuses.js';
import { someBricks } from '../actions.js';
import { announce, isDue, type UpgradeTable } from '../upgrade.js';

const COMET_TICKS = 1.5 * TICKS_PER_SECOND;
const METEOR_TICKS = TICKS_PER_SECOND;
const LANDSLIDE_SHARE = 0.25;

/** Harder hits, and less to hit. */
export const FORCE: UpgradeTable<'force'> = {
  ironBall: { max: 1, add: { damage: 2 } },
  cleaver: {
    max: 1,
    onHit(play, { cell }) {
      announce(play, 'cleaver');
      const { state, context } = play;
      const { columns } = state.grid;
      if (cell % columns > 0) strikeBrick(state, cell - 1, context);
      if (cell % columns < columns - 1) strikeBrick(state, cell + 1, context);
    },
  },
  comet: {
    max: 2,
    onReturn(play) {
      if (isDue(play, 'comet', 5)) play.state.timers.comet = COMET_TICKS;
    },
    adjust(stats, { timers }) {
      if (timers.comet) stats.energy++;
    },
  },
  lanterns: { max: 2, add: { fireflies: 1.5 } },
  landslide: {
    max: 2,
    onRound(play) {
      const { grid } = play.state;
      const count = Math.floor(grid.remaining * LANDSLIDE_SHARE * play.stacks);
      for (const { cell } of someBricks(play, count)) {
        grid.cells[cell] = null;
        grid.remaining--;
      }
    },
  },
  meteor: {
    max: 1,
    onRound({ state }) {
      state.timers.meteor = METEOR_TICKS;
      for (const brick of state.grid.cells) {
        if (brick?.bonus && BONUSES[brick.bonus].good) delete brick.bonus;
      }
    },
    adjust(stats, { timers }) {
      if (timers.meteor) stats.energy++;
    },
  },
};
