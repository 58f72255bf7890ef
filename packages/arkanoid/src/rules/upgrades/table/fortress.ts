import { announce, isDue, type UpgradeTable } from '../upgrade.js';

const SAVES_PER_NET = 2;
const ROUNDS_PER_SKIN = 4;

/** Keeping the ball. */
export const FORTRESS: UpgradeTable<'fortress'> = {
  broadLeaf: { max: 3, add: { paddleWidth: 0.2 } },
  stillWater: { max: 2, times: { ballSpeed: 0.88 } },
  bark: {
    max: 2,
    onBreak({ state: { paddle }, stacks }) {
      paddle.wear = Math.max(0, paddle.wear - 3 * stacks);
    },
  },
  // Its count is the saves that it has left.
  net: {
    max: 1,
    onTake({ state }) {
      state.counts.net = SAVES_PER_NET;
    },
    adjust(stats, { balls }) {
      if (balls.length === 1) stats.floor++;
    },
    onCue(play, { type }) {
      const { held, counts, extras } = play.state;
      // Above 1, a bonus has laid a floor too, and that one takes the blow.
      if (type !== 'floor' || extras.stats.floor > 1 || play.state.balls.length > 1) return;
      counts.net = (counts.net ?? 0) - 1;
      if (counts.net <= 0) delete held.net;
      announce(play, 'net');
    },
  },
  newSkin: {
    max: 2,
    wallsNeeded: ROUNDS_PER_SKIN,
    onCue(play, { type }) {
      if (type !== 'clear' || !isDue(play, 'newSkin', ROUNDS_PER_SKIN)) return;
      play.state.lives++;
      play.context.emit({ type: 'extra-life' });
    },
  },
  rampart: { max: 1, add: { paddleWidth: 0.5 }, times: { points: 0.7 } },
};
