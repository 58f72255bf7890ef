import { listenToDevices } from '../devices.js';
import type { Page } from '../page.js';
import { Preferences } from '../preferences.js';
import { adoptStyles } from '../styles/adopt.js';
import { hallStyles } from '../styles/hall.js';
import { scoresStyles } from '../styles/scores.js';
import { siteStyles } from '../styles/site.js';
import { editorPage } from './editor.js';
import { menuPage } from './menu.js';
import { scoresPage } from './scores.js';
import { settingsPage } from './settings.js';
import { unknownPage } from './unknown.js';

adoptStyles(siteStyles, hallStyles, scoresStyles);

const PAGES = {
  menu: menuPage,
  scores: scoresPage,
  editor: editorPage,
  settings: settingsPage,
  unknown: unknownPage,
};

/** Makes one of the pages around the games. They are small, so they load together. */
export async function sitePage(name: keyof typeof PAGES, signal: AbortSignal): Promise<Page> {
  const preferences = new Preferences(signal);
  // No page waits for storage, which may be slow or blocked.
  void preferences.load();
  const page = await PAGES[name](preferences);
  if (!signal.aborted) listenToDevices(preferences, signal);
  return page;
}
