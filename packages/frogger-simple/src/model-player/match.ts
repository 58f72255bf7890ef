import { IDLE, type Seat } from '@lilypad-arcade/engine';
import { createHumanLimits, type CreateModelPlayer } from '@lilypad-arcade/engine/model-player';
import { findRoute } from '../bot/route.js';
import { offsetAfter } from '../rules/lanes.js';
import type { Action, State } from '../rules/state.js';
import { ownTrack, waitTicks } from '../rules/versus/seat.js';
import type { MatchState } from '../rules/versus/state.js';
import { PRESS_TICKS } from './finger.js';

/** The room that a player leaves for a mistimed press: 150 ms. */
const SLACK_TICKS = 9;
/** An error of aim counts in hundredths of a band, so that a player is as strong on any screen. */
const BANDS_PER_AIM_UNIT = 0.01;
/** With no jump left to make, a player who has seen nothing new for this long plans again. */
const RETRY_TICKS = 30;

/** What a player takes from one frame. */
interface Sight {
  /** It changes when a plan is done with. */
  scene: string;
  track: State;
  waitTicks: number;
}

function look(match: MatchState, seat: Seat): Sight {
  const { island, hits } = match.players[seat];
  const track = ownTrack(match, seat);
  return {
    scene: `${match.round} ${island} ${hits}`,
    track: { ...track, lanes: track.lanes.map((lane) => ({ ...lane })) },
    waitTicks: waitTicks(match, seat),
  };
}

/**
 * Makes a model of a person in a race, which leaves no time to learn a rhythm. On each island it judges
 * by eye where the hazards are, and plans the quickest way to the next with the bot's search.
 */
export const createMatchPlayer: CreateModelPlayer<MatchState, Action> = ({
  skill,
  seed,
  player,
}) => {
  const seat = player === 1 ? 1 : 0;
  const limits = createHumanLimits<Sight>(skill, seed);
  let scene = '';
  let tick = 0;
  let lastPress = -PRESS_TICKS;
  let retryTick = 0;
  let presses: { tick: number; action: Action }[] = [];

  function plan({ track, waitTicks: seenWait }: Sight): typeof presses {
    const lanes = track.lanes.map((lane) => ({
      ...lane,
      offset: offsetAfter(lane, limits.delayTicks) + limits.aimError() * BANDS_PER_AIM_UNIT,
    }));
    const wait = Math.max(0, seenWait - limits.delayTicks);
    // A press that came before the wait is over would be lost.
    return [...(findRoute({ ...track, lanes }, wait, SLACK_TICKS) ?? [])]
      .sort(([first], [second]) => first - second)
      .map(([due, action]) => ({
        tick: tick + Math.max(wait, due + limits.timingError()),
        action,
      }));
  }

  return (match) => {
    tick++;
    const sight = limits.seeLate(look(match, seat));
    if (!sight || sight.waitTicks === Infinity) return IDLE;
    if (sight.scene !== scene || tick >= retryTick) {
      scene = sight.scene;
      presses = plan(sight);
      retryTick = (presses.at(-1)?.tick ?? tick) + limits.delayTicks + RETRY_TICKS;
    }
    const [next] = presses;
    if (!next || tick < Math.max(next.tick, lastPress + PRESS_TICKS)) return IDLE;
    presses.shift();
    lastPress = tick;
    return { held: [], pressed: [next.action] };
  };
};
