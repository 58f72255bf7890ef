import { defineMessage, msg, str, translate } from '@lilypad-arcade/cabinet/localize';
import { isArmed } from '../rules/upgrades/choice.js';
import type { Family, UpgradeId } from '../rules/upgrades/ids.js';
import type { Choice, UpgradeState } from '../rules/upgrades/state.js';
import { LAST_LEVEL } from '../rules/upgrades/walls.js';
import { WORDS } from './card-words.js';

/** The heading of each family's cards. */
export const FAMILY_NAMES: Readonly<Record<Family, string>> = {
  shoal: defineMessage('Shoal', { desc: 'A family of upgrades: many balls, like fish.' }),
  guns: defineMessage('Guns'),
  blasts: defineMessage('Blasts', { desc: 'A family of upgrades: explosions.' }),
  force: defineMessage('Force', { desc: 'A family of upgrades: harder hits.' }),
  fortress: defineMessage('Fortress'),
  luck: defineMessage('Luck'),
};

/** How many of an upgrade the player has, at the foot of its card. */
export function heldWords(held: number): string {
  return held > 0
    ? msg(str`You have ${held}`, { desc: 'How many of an upgrade. About 12 characters.' })
    : msg('New', { id: 'new-upgrade', desc: 'An upgrade that the player does not have yet.' });
}

/** What follows the choice after this round. */
export function nextRoundWords(level: number): string {
  return level + 1 === LAST_LEVEL
    ? msg('Next: the Heron King. Break his nest!')
    : msg(str`Next: round ${level + 1} of ${LAST_LEVEL}`);
}

/** What to do, under the cards. */
export function choiceHint(choice: Choice): string {
  return isArmed(choice)
    ? msg('Move to choose. Fire, click or tap to take.')
    : msg('Let go for a moment', { desc: 'Stop pressing fire.' });
}

/** The card under the cursor, for a screen reader. */
export function narrate({ choice, held }: UpgradeState): string | undefined {
  const id: UpgradeId | undefined = choice?.offers[choice.cursor];
  if (!choice || !id) return undefined;
  const { name, does, price } = WORDS[id];
  if (choice.takenTicks !== null)
    return msg(str`You took ${translate(name)}.`, { desc: 'The value is the name of an upgrade.' });
  return [
    msg(str`Upgrade ${choice.cursor + 1} of ${choice.offers.length}: ${translate(name)}.`),
    translate(does),
    ...(price ? [msg(str`Price: ${translate(price)}`)] : []),
    msg(str`You have ${held[id] ?? 0}.`, { desc: 'How many of an upgrade.' }),
    msg('Left and right choose, and fire takes.'),
  ].join(' ');
}
