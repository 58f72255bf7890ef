import { followLooks } from '@lilypad-arcade/cabinet/menus';
import { listenToDevices } from '../devices.js';
import { keepLanguage } from '../language-choice.js';
import type { Page } from '../page.js';
import type { Route } from '../routes.js';
import { adoptStyles } from '../styles/adopt.js';
import { hallStyles } from '../styles/hall.js';
import { machineStyles } from '../styles/machine.js';
import { scoresStyles } from '../styles/scores.js';
import { siteStyles } from '../styles/site.js';
import { showWaitingAfter } from '../waiting-bar.js';
import { editorPage, libraryPage } from './game-pages.js';
import { loadShared } from './load-shared.js';
import { menuPage } from './menu.js';
import { scoresPage } from './scores.js';
import { settingsPage } from './settings.js';
import { unknownPage } from './unknown.js';

adoptStyles(siteStyles, hallStyles, machineStyles, scoresStyles);

const PAGES: Record<
  Exclude<Route['page'], 'play'>,
  (signal: AbortSignal, lastGame?: string) => Page | Promise<Page>
> = {
  menu: (_, lastGame) => menuPage(lastGame),
  scores: scoresPage,
  editor: editorPage,
  library: libraryPage,
  settings: settingsPage,
  unknown: unknownPage,
};

/** Makes one of the pages around the games. They are small, so they load together. */
export async function sitePage(
  name: keyof typeof PAGES,
  signal: AbortSignal,
  lastGame: string | undefined,
): Promise<Page> {
  keepLanguage();
  const page = await PAGES[name](signal, lastGame);
  if (signal.aborted) return page;
  listenToDevices(signal);
  showWaitingAfter(signal);
  // The second half of a double click, as on a game's Exit, was meant for the page before.
  addEventListener('click', (event) => event.detail > 1 && event.preventDefault(), {
    signal,
    capture: true,
    once: true,
  });
  followLooks(({ reducedMotion, highContrast }) => {
    document.documentElement.classList.toggle('calm', reducedMotion);
    document.documentElement.classList.toggle('contrast', highContrast);
  }, signal);
  return {
    ...page,
    mount(_, redraw) {
      page.mount?.(signal, redraw);
      // On every page, so that runs which ended offline are posted from the hall too.
      void loadShared().then((shared) => signal.aborted || shared?.showRefusals(signal));
    },
  };
}
