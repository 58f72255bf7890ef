import { msg } from '@lilypad-arcade/cabinet/localize';
import {
  backupPanel,
  browserSettings,
  storageErrorTemplate,
  settingsPanel,
} from '@lilypad-arcade/cabinet/menus';
import { withStorage, type Settings } from '@lilypad-arcade/storage';
import { html, nothing, type TemplateResult } from 'lit';
import { createLanguagePicker } from '../language-picker.js';
import { loadEveryGame } from '../load-every-game.js';
import type { Page } from '../page.js';
import { loadShared } from './load-shared.js';
import { heading, site } from './site.js';

/** Every setting, and the backups. */
export async function settingsPage(): Promise<Page> {
  const [games, shared] = await Promise.all([loadEveryGame(), loadShared()]);
  const settings = browserSettings();
  const change = (changes: Partial<Settings>): void => settings.change(changes);
  const languagePicker = createLanguagePicker();
  const panel = (): TemplateResult => {
    const { values, error } = settings;
    return html`
      ${error ? html`<p class="warning" role="status">${msg('Settings are not being saved.')} ${storageErrorTemplate(error)}</p>` : nothing}
      ${languagePicker} ${settingsPanel({ values, games, change })} ${shared?.settings()}
      ${backupPanel({ withStorage, hasServer: Boolean(shared) })}
    `;
  };
  const title = (): string => msg('Settings');
  return {
    title,
    content: () =>
      site('#/settings', html`<main class="page narrow">${heading(title())}${panel()}</main>`),
    mount: (signal, redraw) => settings.subscribe(redraw, signal),
  };
}
