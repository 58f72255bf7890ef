import { widgetStyles } from '@lilypad-arcade/cabinet';
import { render } from 'lit';
import { GAMES } from 'virtual:arcade/games';
import { afterPaint } from './after-paint.js';
import { showLanguage, useMessagesOf, usePageLocale } from './language.js';
import type { Updates } from './offline.js';
import type { Page } from './page.js';
import { failurePage } from './pages/failure.js';
import { loadingTemplate } from './pages/loading.js';
import { playPage } from './pages/play.js';
import { parseRoute, type Route } from './routes.js';
import { baseStyles } from './styles/base.js';
import { adoptStyles } from './styles/adopt.js';

const SITE_NAME = document.title;

let visit: AbortController | undefined;
let lastGame: string | undefined;
let updates: Updates | undefined;
let redraw: (() => void) | undefined;

/** A game's link needs nothing but the game, so every other page is loaded on demand. */
async function loadPage(route: Route, signal: AbortSignal): Promise<Page> {
  if (route.page === 'play') {
    lastGame = route.entry.id;
    useMessagesOf([route.entry]);
    await showLanguage();
    usePageLocale();
    if (!redraw) render(loadingTemplate(route.entry), document.body);
    return playPage(route.entry, route.query, signal);
  }
  useMessagesOf(GAMES);
  const [{ sitePage }] = await Promise.all([import('./pages/index.js'), showLanguage()]);
  return sitePage(route.page, signal, lastGame);
}

async function showRoute(): Promise<void> {
  if (updates?.outdated) return location.reload();
  visit?.abort();
  const { signal } = (visit = new AbortController());
  const page = await loadPage(parseRoute(location.hash, GAMES), signal).catch(failurePage);
  if (signal.aborted) return;

  // A fresh container, so that nothing of the last page is reused.
  const container = document.createElement('div');
  redraw = (): void => {
    usePageLocale();
    render(page.content(), container);
    document.title = page.title ? `${page.title()} · ${SITE_NAME}` : SITE_NAME;
  };
  redraw();
  document.body.replaceChildren(container);
  container.querySelector<HTMLElement>('[data-first-focus]')?.focus({ preventScroll: true });
  page.mount?.(signal, redraw);
  updates?.review();
}

async function prepareOffline(): Promise<void> {
  updates = await (await import('./offline.js')).keepOffline();
}

adoptStyles(widgetStyles, baseStyles);
addEventListener('hashchange', () => void showRoute());
addEventListener('languagechange', () => void showLanguage().then(() => redraw?.()));
void showRoute().then(() => {
  // Browsers have service workers only on HTTPS and on this machine's own address.
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  // As early as can be, so that the copying is done on the start screen and not during play.
  afterPaint(() => void prepareOffline().catch(console.warn));
});
