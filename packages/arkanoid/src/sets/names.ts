import { defineMessage, str, translate, type Message } from '@lilypad-arcade/cabinet/localize';
import type { StoredSet } from '@lilypad-arcade/storage';
import { html, type TemplateResult } from 'lit';
import type { Round } from '../rules/rounds.js';

/**
 * A player's own text, or a `str` message that stands in for it. Either can be a value of a message,
 * where only the second is translated.
 */
export type Name = Message;

/** What a set is called. The player's own has no record. */
export function setName(set: StoredSet | undefined): Name {
  if (!set)
    return defineMessage(str`Your set`, { desc: 'The set of levels that the player has made' });
  return set.name.trim() || defineMessage(str`Unnamed set`);
}

/** What a level is called. A file may give it no name. */
export function levelName({ name }: Pick<Round, 'name'>): Name {
  return name.trim() || defineMessage(str`Untitled`, { desc: 'The name of a level that has none' });
}

/** A name on its own, for an attribute or a list of choices; or, given `write`, to keep. */
export function nameText(name: Name, write: (message: Message) => string = translate): string {
  return typeof name === 'string' ? name : write(name);
}

/** A name on its own, in markup. */
export function nameTag(name: Name): TemplateResult {
  return html`<bdi>${nameText(name)}</bdi>`;
}
