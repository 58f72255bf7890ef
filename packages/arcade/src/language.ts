import { PAGE_MESSAGES, queryOf, type GameManifest } from '@lilypad-arcade/cabinet';
import {
  activeLocale,
  resolveLocale,
  useLocale,
  type MessageSource,
} from '@lilypad-arcade/cabinet/localize';
import { DEFAULT_STORAGE_NAME } from '@lilypad-arcade/storage';
import { MESSAGES } from 'virtual:arcade/messages';

/** A copy of the setting in `localStorage`, since the first frame cannot wait for the database. */
export const LANGUAGE_KEY = `${DEFAULT_STORAGE_NAME}:language`;

let locale = activeLocale();
let requests = 0;

/** The language that Settings asks for, if any. */
export function storedLanguage(): string | null | undefined {
  try {
    return localStorage.getItem(LANGUAGE_KEY);
  } catch {
    // A browser that denies storage has no choice stored.
    return undefined;
  }
}

/** The languages that the address and then Settings ask for. */
export function chosenLanguages(): string[] {
  return [queryOf(location.href).get('lang'), storedLanguage()].flatMap((tag) => tag || []);
}

/** Gives the page the messages of the arcade, of these games and of the site's owner. */
export function useMessagesOf(games: readonly GameManifest[]): void {
  const own: MessageSource = () => import('./locales/index.js');
  PAGE_MESSAGES.splice(
    0,
    Infinity,
    own,
    ...games.flatMap<MessageSource>(({ messages }) => messages ?? []),
    ...MESSAGES,
  );
}

/** Loads the player's language and makes it the page's. If it cannot be loaded, the last one stays. */
export async function showLanguage(): Promise<void> {
  const request = ++requests;
  const loaded = await resolveLocale([...chosenLanguages(), ...navigator.languages], PAGE_MESSAGES);
  if (request !== requests) return;
  locale = loaded ?? locale;
  document.documentElement.lang = locale.tag;
  document.dir = locale.dir;
}

/** Makes `msg` answer in the page's language. Call it before rendering outside an element. */
export function usePageLocale(): void {
  useLocale(locale);
}
