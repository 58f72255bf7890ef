import { LANGUAGE_KEY } from './language.js';

const LANGUAGE_IN_HASH = /([?&])lang=([\w-]*)(?:&|$)/;

/** The query before the `#`, which this visit keeps. */
let search = location.search;

/** Makes a language the player's, or with an empty tag the browser's. */
export function chooseLanguage(tag: string): void {
  try {
    if (tag) localStorage.setItem(LANGUAGE_KEY, tag);
    else localStorage.removeItem(LANGUAGE_KEY);
    putInAddress('');
  } catch {
    // With storage denied, the address holds the choice for this visit.
    putInAddress(tag);
  }
  announceChange();
}

/** Keeps the language of the address from page to page, and follows a choice in another tab. */
export function keepLanguage(): void {
  const tag = LANGUAGE_IN_HASH.exec(location.hash)?.[2];
  if (tag) putInAddress(tag);
  // Each is added only once, however many pages ask.
  addEventListener('storage', followOtherTab);
  addEventListener('popstate', restoreSearch);
}

/** This page's address for a friend, who has a language of their own, with a query after the `#`. */
export function linkToShare(query: URLSearchParams): string {
  const url = addressIn('');
  url.hash = `${url.hash.replace(/\?.*/s, '')}?${query.toString()}`;
  return url.href;
}

function followOtherTab({ key }: StorageEvent): void {
  if (key === null || key === LANGUAGE_KEY) announceChange();
}

function announceChange(): void {
  dispatchEvent(new Event('languagechange'));
}

/** Before the `#`, where links to other pages leave it alone. */
function addressIn(tag: string): URL {
  const url = new URL(location.href);
  if (LANGUAGE_IN_HASH.test(url.hash))
    url.hash = url.hash.replace(LANGUAGE_IN_HASH, '$1').replace(/[?&]$/, '');
  if (tag) url.searchParams.set('lang', tag);
  else if (url.searchParams.has('lang')) url.searchParams.delete('lang');
  return url;
}

function putInAddress(tag: string): void {
  history.replaceState(null, '', addressIn(tag));
  search = location.search;
}

/** An earlier entry of the history has the old language, and Chromium reports no change of its `#`. */
function restoreSearch(): void {
  if (location.search === search) return;
  history.replaceState(null, '', Object.assign(new URL(location.href), { search }));
  dispatchEvent(new Event('hashchange'));
}
