import { IDLE, type Bot } from '@lilypad-arcade/engine';
import type { Action, MatchState, State } from '../rules/index.js';
import { isArmed } from '../rules/upgrades/choice.js';
import { FAMILY_OF, type UpgradeId } from '../rules/upgrades/ids.js';
import type { UpgradeState } from '../rules/upgrades/state.js';

/** Says which of the cards to take, by its index. It is asked once for each choice. */
export type PickCard = (offers: readonly UpgradeId[], held: UpgradeState['held']) => number;

/** How long it takes to read three cards. */
const READING_TICKS = 240;
const PRESS_TICKS = 20;

/** Lets a player take cards in mode `upgrades`, with the keys and at a reader's pace. */
export function withChoices(
  play: Bot<State | MatchState, Action>,
  pick: PickCard,
): Bot<State | MatchState, Action> {
  let wanted: number | undefined;
  return (state) => {
    const { choice, held = {} } = state as Partial<UpgradeState>;
    if (!choice) {
      wanted = undefined;
      return play(state);
    }
    if (!isArmed(choice) || choice.ticks < READING_TICKS || choice.ticks % PRESS_TICKS > 0) {
      return IDLE;
    }
    wanted ??= pick(choice.offers, held);
    const towards = wanted < choice.cursor ? 'left' : 'right';
    const key = wanted === choice.cursor ? 'fire' : towards;
    return { held: [key], pressed: [key] };
  };
}

/** Picks from the family of which the player has most, so that a run has a character. */
export const pickKin: PickCard = (offers, held) => {
  const families = (Object.keys(held) as UpgradeId[]).map((id) => FAMILY_OF[id]);
  const kin = offers.map((id) => families.filter((family) => family === FAMILY_OF[id]).length);
  return kin.indexOf(Math.max(...kin));
};
