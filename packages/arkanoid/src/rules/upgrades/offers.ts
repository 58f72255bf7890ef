import { createRandom, type Random } from '@lilypad-arcade/engine';
import { CARDS } from './choice.js';
import { FAMILIES, FAMILY_IDS, type UpgradeId } from './ids.js';
import { shuffled } from './shuffle.js';
import type { UpgradeState } from './state.js';
import { UPGRADES } from './table/index.js';
import { LAST_LEVEL } from './walls.js';

type Standing = Pick<UpgradeState, 'seed' | 'level' | 'held'>;

/** These keep the numbers of offers and of gifts apart from those of the walls. */
const OFFER_STREAM = 1000;
const GIFT_STREAM = 2000;

/**
 * The cards that follow a round, each of another family. They depend on the seed alone, except that
 * an upgrade of which the player can have no more, or that could no longer pay, gives way to another of its family.
 */
export function offersAfter(state: Standing): UpgradeId[] {
  return oneOfEachFamily(state, createRandom(state.seed + OFFER_STREAM + state.level)).slice(
    0,
    CARDS,
  );
}

/** The upgrades that a wild card gives after this round, in order. */
export function giftsAfter(state: Standing): UpgradeId[] {
  return oneOfEachFamily(state, createRandom(state.seed + GIFT_STREAM + state.level));
}

function oneOfEachFamily({ held, level }: Standing, random: Random): UpgradeId[] {
  const hasRoom = (id: UpgradeId): boolean =>
    (held[id] ?? 0) < UPGRADES[id].max && level + (UPGRADES[id].wallsNeeded ?? 0) < LAST_LEVEL;
  return shuffled(FAMILY_IDS, random).flatMap(
    (family) => shuffled<UpgradeId>(FAMILIES[family], random).find(hasRoom) ?? [],
  );
}
