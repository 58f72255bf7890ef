import { isArmed } from '../rules/upgrades/choice.js';
import type { Family, UpgradeId } from '../rules/upgrades/ids.js';
import type { Choice, UpgradeState } from '../rules/upgrades/state.js';
import { LAST_LEVEL } from '../rules/upgrades/walls.js';
import { WORDS } from './card-words.js';

/** The heading of each family's cards. */
export const FAMILY_NAMES: Readonly<Record<Family, string>> = {
  shoal: 'Shoal',
  guns: 'Guns',
  blasts: 'Blasts',
  force: 'Force',
  fortress: 'Fortress',
  luck: 'Luck',
};

/** How many of an upgrade the player has, at the foot of its card. */
export function heldWords(held: number): string {
  return held > 0 ? `You have ${held}` : 'New';
}

/** What follows the choice after this round. */
export function nextRoundWords(level: number): string {
  return level + 1 === LAST_LEVEL
    ? 'Next: the Heron King. Break his nest!'
    : `Next: round ${level + 1} of ${LAST_LEVEL}`;
}

/** What to do, under the cards. */
export function choiceHint(choice: Choice): string {
  return isArmed(choice) ? 'Move to choose. Fire, click or tap to take.' : 'Let go for a moment';
}

/** The card under the cursor, for a screen reader. */
export function narrate({ choice, held }: UpgradeState): string | undefined {
  const id: UpgradeId | undefined = choice?.offers[choice.cursor];
  if (!choice || !id) return undefined;
  const { name, does, price } = WORDS[id];
  if (choice.takenTicks !== null) return `You took ${name}.`;
  return [
    `Upgrade ${choice.cursor + 1} of ${choice.offers.length}: ${name}.`,
    does,
    ...(price ? [`Price: ${price}`] : []),
    `You have ${held[id] ?? 0}.`,
    'Left and right choose, and fire takes.',
  ].join(' ');
}
