import { widgetStyles } from '@lilypad-arcade/cabinet';
import { render } from 'lit';
import type { Page } from './page.js';
import { failurePage } from './pages/failure.js';
import { playPage } from './pages/play.js';
import { parseRoute, type Route } from './routes.js';
import { baseStyles } from './styles/base.js';
import { adoptStyles } from './styles/adopt.js';

const SITE_NAME = 'Lilypad Arcade';

let visit: AbortController | undefined;

/** A game's link needs nothing but the game, so every other page is loaded on demand. */
async function loadPage(route: Route): Promise<Page> {
  if (route.page === 'play') return playPage(route.entry, route.query);
  return (await import('./pages/index.js')).PAGES[route.page]();
}

async function showRoute(): Promise<void> {
  visit?.abort();
  const { signal } = (visit = new AbortController());
  const page = await loadPage(parseRoute(location.hash)).catch(failurePage);
  if (signal.aborted) return;

  // A fresh container, so that nothing of the last page is reused.
  const container = document.createElement('div');
  render(page.content, container);
  document.body.replaceChildren(container);
  document.title = page.title ? `${page.title} · ${SITE_NAME}` : SITE_NAME;
  container.querySelector<HTMLElement>('[data-first-focus]')?.focus({ preventScroll: true });
  page.mount?.(signal);
}

adoptStyles(widgetStyles, baseStyles);
addEventListener('hashchange', () => void showRoute());
void showRoute();
