import { PAGE_MESSAGES, type GameManifest } from '@lilypad-arcade/cabinet';
import {
  activeLocale,
  resolveLocale,
  useLocale,
  type MessageSource,
} from '@lilypad-arcade/cabinet/localize';

/** In `localStorage`, since the first frame cannot wait for the database. */
export const LANGUAGE_KEY = 'lilypad-arcade:language';

const arcadeMessages: MessageSource = () => import('./locales/index.js');

/** The language that the address or Settings asks for, if either does. */
export function chosenLanguages(): string[] {
  const chosen = new URLSearchParams(location.search).getAll('lang');
  try {
    chosen.push(localStorage.getItem(LANGUAGE_KEY) ?? '');
  } catch {
    // A browser that denies storage has no choice stored.
  }
  return chosen.filter(Boolean);
}

/** Loads the player's language, with the messages of these games, and makes it the page's. */
export async function showLanguage(
  games: readonly GameManifest[],
  signal: AbortSignal,
): Promise<void> {
  const sources = [
    arcadeMessages,
    ...games.flatMap(({ messages }) => (messages ? [messages] : [])),
  ];
  const locale =
    (await resolveLocale([...chosenLanguages(), ...navigator.languages], sources)) ??
    activeLocale();
  if (signal.aborted) return;
  PAGE_MESSAGES.splice(0, Infinity, ...sources);
  useLocale(locale);
  document.documentElement.lang = locale.tag;
  document.dir = locale.dir;
}
