import { UNNAMED } from '@lilypad-arcade/runs';
import { html, type TemplateResult } from 'lit';
import { msg } from '../localize.js';

/** What a player who has given no name is called. Runs store that in English, whatever the language. */
export function unnamed(): string {
  return msg('Player', { desc: 'Stands for the name of a player who has given none.' });
}

/** A player's name, set apart from the direction of the text around it. */
export function nameTemplate(name: string): TemplateResult {
  return html`<bdi>${name.trim() === '' || name === UNNAMED ? unnamed() : name}</bdi>`;
}
