import { widgetStyles } from '@lilypad-arcade/cabinet';
import { render } from 'lit';
import { GAMES } from 'virtual:arcade/games';
import { afterPaint } from './after-paint.js';
import { showLanguage } from './language.js';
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

/** A game's link needs nothing but the game, so every other page is loaded on demand. */
async function loadPage(route: Route, signal: AbortSignal): Promise<Page> {
  if (route.page === 'play') {
    lastGame = route.entry.id;
    await showLanguage([route.entry], signal);
    if (!document.querySelector('main')) render(loadingTemplate(route.entry), document.body);
    return playPage(route.entry, route.query);
  }
  const [{ sitePage }] = await Promise.all([
    import('./pages/index.js'),
    showLanguage(GAMES, signal),
  ]);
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
  render(page.content, container);
  document.body.replaceChildren(container);
  document.title = page.title ? `${page.title} · ${SITE_NAME}` : SITE_NAME;
  container.querySelector<HTMLElement>('[data-first-focus]')?.focus({ preventScroll: true });
  page.mount?.(signal);
  updates?.review();
}

async function prepareOffline(): Promise<void> {
  updates = await (await import('./offline.js')).keepOffline();
}

adoptStyles(widgetStyles, baseStyles);
addEventListener('hashchange', () => void showRoute());
void showRoute().then(() => {
  // Browsers have service workers only on HTTPS and on this machine's own address.
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  // As early as can be, so that the copying is done on the start screen and not during play.
  afterPaint(() => void prepareOffline().catch(console.warn));
});
