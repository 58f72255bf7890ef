import { IDLE } from '@lilypad-arcade/engine';
import { createHumanLimits, type CreateModelPlayer } from '@lilypad-arcade/engine/model-player';
import { gaugeOf } from '../rules/gauge.js';
import type { Action, State } from '../rules/state.js';
import { PRESS_TICKS } from './finger.js';
import { Rhythm } from './rhythm.js';

/** With this much room after a hazard has passed, a player sees no reason to wait for more. */
const AMPLE_TICKS = 18;
/** The plan for a jump is revised until this long before it, and then left to the hand. */
const COMMIT_TICKS = 8;

/** What a player takes from one frame. */
interface Sight {
  /** It changes when the lanes must be learned afresh. */
  scene: string;
  row: number;
  fullGauges: boolean[];
}

function look(state: State): Sight {
  return {
    scene: `${state.level} ${state.frog.column}`,
    row: state.frog.row,
    fullGauges: state.lanes.map((lane) => {
      const { filled, width } = gaugeOf(state, lane);
      return filled === width;
    }),
  };
}

/**
 * Makes a model of a person. It learns each lane's rhythm from the gauges, which it sees late, and
 * goes straight up, aiming each jump between the next lane's opening and its own lane's closing.
 */
export const createSoloPlayer: CreateModelPlayer<State, Action> = ({ skill, seed }) => {
  const limits = createHumanLimits<Sight>(skill, seed);
  let scene = '';
  let rhythms: Rhythm[] = [];
  let tick = -1;
  let lastPress = -PRESS_TICKS;
  let unseenPresses: number[] = [];
  let nextPress: number | undefined;

  /** The best tick for the jump from a row, if the player knows enough to say. */
  function aim(row: number): number | undefined {
    const ahead = rhythms[row];
    const deadline = rhythms[row - 1]?.gapAfter(lastPress)?.to ?? Infinity;
    if (!ahead) return tick;
    const gap = ahead.gapAfter(row === 0 ? tick : lastPress + 2 * PRESS_TICKS);
    if (!gap || !rhythms.every((rhythm) => rhythm.gapAfter(tick))) return undefined;
    const best = Math.min(
      (gap.from + Math.min(deadline, gap.to - PRESS_TICKS)) / 2,
      gap.from + AMPLE_TICKS,
    );
    // On the bottom band it lets a gap go by rather than enter it late.
    return row === 0 && best < tick + COMMIT_TICKS - 1 ? undefined : best;
  }

  return (state) => {
    tick++;
    const sight = limits.seeLate(look(state));
    if (!sight) return IDLE;
    const seenTick = tick - limits.delayTicks;
    if (sight.scene !== scene) {
      scene = sight.scene;
      rhythms = sight.fullGauges.map(() => new Rhythm());
      nextPress = undefined;
    }
    sight.fullGauges.forEach((full, index) => rhythms[index]?.watch(full, seenTick));

    unseenPresses = unseenPresses.filter((press) => press >= seenTick);
    const row = sight.row + unseenPresses.length;
    if (nextPress === undefined && row <= rhythms.length) {
      const best = aim(row);
      if (best !== undefined && best <= tick + COMMIT_TICKS) {
        nextPress = Math.max(Math.round(best) + limits.timingError(), lastPress + PRESS_TICKS);
      }
    }
    if (nextPress === undefined || tick < nextPress) return IDLE;
    nextPress = undefined;
    lastPress = tick;
    unseenPresses.push(tick);
    return { held: [], pressed: ['up'] };
  };
};
