import {
  canSit,
  landing,
  perchAfter,
  perchAt,
  withSlack,
  type HopJudge,
  type Perch,
} from '../bot/moves.js';
import { RouteSearch } from '../bot/route.js';
import { drift } from '../rules/frog.js';
import type { Action, State } from '../rules/state.js';
import { HOME_ROW, rowAt } from '../rules/world.js';

/** A hop that the player means to make, and when. */
export interface Hop {
  direction: Action;
  tick: number;
}

/** How far ahead it checks a plan against what it sees. */
const FORESIGHT_TICKS = 45;
/** How many moves it considers before it settles for part of the way. */
const MAX_MOVES = 120;

const isSafeIfExact = withSlack(0);

/** Dares the hops that leave time for a mistimed press and, on the river, room for being elsewhere. */
export function withMargins(slackTicks: number, room: number): HopJudge {
  const isSafeIfMistimed = withSlack(slackTicks);
  return (state, from, direction, to) =>
    isSafeIfMistimed(state, from, direction, to) &&
    (drift(state.lanes[rowAt(from.y)]) === 0 ||
      [-room, room].every((offset) =>
        isSafeIfExact(state, { ...from, x: from.x + offset }, direction, {
          ...to,
          x: to.x + offset,
        }),
      ));
}

/** What it risks in a corner. */
const isPossible = withSlack(2);

/** Where the player expects the frog to be at a tick, after hops that it has not yet seen. */
export function expectedPerch(sight: State, unseen: readonly Hop[], tick: number): Perch {
  const { frog } = sight;
  let perch = landing(frog, sight.tick);
  if (frog.nextHop) perch = perchAfter(sight, perch, frog.nextHop);
  for (const hop of unseen)
    perch = perchAfter(sight, perchAt(sight, perch, hop.tick), hop.direction);
  return perchAt(sight, perch, Math.max(tick, perch.tick));
}

/** Whether the frog seems to live through the next moments, if it makes these hops. */
function looksSafe(
  sight: State,
  start: Perch,
  hops: readonly Hop[],
  isComfortable: HopJudge,
): boolean {
  const horizon = start.tick + FORESIGHT_TICKS;
  let perch = start;
  for (const { direction, tick } of hops) {
    if (tick > horizon) break;
    const from = perchAt(sight, perch, tick);
    if (!canSit(sight, perch, 1, tick - perch.tick)) return false;
    perch = perchAfter(sight, from, direction);
    if (!isComfortable(sight, from, direction, perch)) return false;
  }
  return rowAt(perch.y) === HOME_ROW || canSit(sight, perch, 1, horizon - perch.tick);
}

/** The hops to make from a perch: those already intended while they look good, or else new ones. */
export function revisePlan(
  sight: State,
  start: Perch,
  intended: readonly Hop[],
  isComfortable: HopJudge,
): readonly Hop[] {
  if (rowAt(start.y) >= HOME_ROW) return [];
  if (intended.length > 0 && looksSafe(sight, start, intended, isComfortable)) return intended;
  const hops = findHops(sight, start, isComfortable);
  return looksSafe(sight, start, hops, isComfortable) ? hops : findHops(sight, start, isPossible);
}

function findHops(sight: State, start: Perch, canHop: HopJudge): Hop[] {
  const search = new RouteSearch(sight, start, canHop);
  search.advance(MAX_MOVES);
  return search.route().flatMap(({ direction, tick }) => (direction ? [{ direction, tick }] : []));
}
