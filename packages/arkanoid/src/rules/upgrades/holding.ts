import type { Context } from '../context.js';
import type { UpgradeId } from './ids.js';
import { giftsAfter } from './offers.js';
import type { UpgradeState } from './state.js';
import { UPGRADES } from './table/index.js';

/** The upgrades that the player has, and how many of each, in the order in which they came. */
export function heldUpgrades({ held }: Pick<UpgradeState, 'held'>): [UpgradeId, number][] {
  return Object.entries(held) as [UpgradeId, number][];
}

/** Gives the player one more of an upgrade. */
export function takeUpgrade(state: UpgradeState, id: UpgradeId, context: Context): void {
  const stacks = (state.held[id] ?? 0) + 1;
  state.held[id] = stacks;
  const gifts = giftsAfter(state);
  UPGRADES[id].onTake?.({ state, context, stacks }, () => {
    const gift = gifts.shift();
    if (gift) takeUpgrade(state, gift, context);
  });
}
