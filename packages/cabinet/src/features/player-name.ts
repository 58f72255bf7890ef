import { UNNAMED } from '@lilypad-arcade/runs';
import { html, type TemplateResult } from 'lit';
import { msg } from '../localize.js';

/** What a player who has given no name is called. Runs store that in English, whatever the language. */
export function unnamed(): string {
  return msg('Player', { desc: 'Stands for the name of a player who has given none.' });
}

/** A stored name as it is shown: one that the player never gave is translated. */
export function shownName(name: string): string {
  return name.trim() === '' || name === UNNAMED ? unnamed() : name;
}

/** A player's name, set apart from the direction of the text around it. */
export function nameTemplate(name: string): TemplateResult {
  return html`<bdi>${shownName(name)}</bdi>`;
}
