import { backupPanel, settingsPanel } from '@lilypad-arcade/cabinet/menus';
import { html, nothing, type TemplateResult } from 'lit';
import { CATALOGUE, loadGame } from '../catalogue.js';
import type { Page } from '../page.js';
import type { Preferences } from '../preferences.js';
import { withStorage } from '@lilypad-arcade/storage';
import { livePart } from './live-part.js';
import { heading, site } from './site.js';

/** Every setting, and the backups. */
export async function settingsPage(preferences: Preferences): Promise<Page> {
  const games = await Promise.all(CATALOGUE.map(loadGame));
  const panel = (): TemplateResult => {
    const { values, change, problem } = preferences;
    return html`
      ${problem ? html`<p class="warning" role="status">Settings are not being saved. ${problem}</p>` : nothing}
      ${settingsPanel({ values, games, change })} ${backupPanel({ withStorage })}
    `;
  };
  const { element, show } = livePart(panel());
  preferences.addEventListener('change', () => show(panel()));
  return {
    title: 'Settings',
    content: site(
      '#/settings',
      html`<main class="page narrow">${heading('Settings')}${element}</main>`,
    ),
  };
}
