import { browserSettings } from '@lilypad-arcade/cabinet/menus';
import { LANGUAGE_KEY } from './language.js';

const LANGUAGE_IN_HASH = /([?&])lang=([\w-]*)(?:&|$)/;

/** The query before the `#`, which this visit keeps. */
let search = location.search;
/** The setting, as this tab last saw it. */
let setting = '';

/** Makes a language the player's, or with an empty tag the browser's. */
export function chooseLanguage(tag: string): void {
  // The browser's region stays, for numbers and dates.
  setting = navigator.languages.find((own) => own.startsWith(`${tag}-`)) ?? tag;
  browserSettings().change({ language: setting });
  // With storage denied, the address holds the choice for this visit.
  putInAddress(storeLanguage(setting) ? '' : setting);
  announceChange();
}

/** Keeps the language of the address from page to page, and follows other tabs, an import and an erasure. */
export function keepLanguage(): void {
  const tag = LANGUAGE_IN_HASH.exec(location.hash)?.[2];
  if (tag) putInAddress(tag);
  // Each is added only once, however many pages ask.
  addEventListener('storage', followOtherTab);
  addEventListener('popstate', restoreSearch);
  browserSettings().subscribe(followSetting);
}

/** The address of a route, or else of this page, with a query, for a friend who has a language of their own. */
export function linkToShare(query: URLSearchParams, route?: string): string {
  const url = addressIn('');
  url.hash = `${route ?? url.hash.replace(/\?.*/s, '')}?${query.toString()}`;
  return url.href;
}

function followSetting(): void {
  const { language = '' } = browserSettings().values;
  if (language === setting) return;
  setting = language;
  // A tab out of sight may hear late of a choice that has been changed again.
  if (!document.hidden && storeLanguage(language)) announceChange();
}

/** Says whether the browser allowed it. */
function storeLanguage(tag: string): boolean {
  try {
    if (tag) localStorage.setItem(LANGUAGE_KEY, tag);
    else localStorage.removeItem(LANGUAGE_KEY);
    return true;
  } catch {
    return false;
  }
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
