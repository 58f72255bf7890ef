import { detonate, someBricks, strikeFromAfar } from '../actions.js';
import { isDue, type UpgradeTable } from '../upgrade.js';

/** Explosions. */
export const BLASTS: UpgradeTable<'blasts'> = {
  marshGas: {
    max: 3,
    onRound(play) {
      const others = someBricks(play, Infinity).filter(({ brick }) => brick.kind !== '*');
      for (const { brick } of others.slice(0, 6 * play.stacks)) {
        Object.assign(brick, { kind: '*', damage: 0, strength: 1 });
      }
    },
  },
  hotHead: { max: 3, add: { explosive: 0.2 } },
  firecracker: {
    max: 3,
    onHit(play, { cell }) {
      if (isDue(play, 'firecracker', 10)) detonate(play, cell);
    },
  },
  lightning: {
    max: 3,
    onCue(play, cue) {
      if (cue.type !== 'break' || play.state.interlude || !isDue(play, 'lightning', 5)) return;
      for (const { cell } of someBricks(play, 1)) strikeFromAfar(play, cue, cell);
    },
  },
  thunder: {
    max: 3,
    onWall(play) {
      if (!isDue(play, 'thunder', 5)) return;
      for (const { cell } of someBricks(play, 1)) detonate(play, cell);
    },
  },
  powderKeg: {
    max: 1,
    add: { explosive: 0.6 },
    onTake({ state }) {
      state.lives = Math.max(1, state.lives - 1);
    },
  },
};
