import { hashText } from '@lilypad-arcade/engine';
import { messages as cabinetMessages } from '../locales/index.js';
import { lookUp, patternsOf } from './catalog.js';
import type { Locale } from './locale.js';
import type { Messages, MessageSource } from './messages.js';
import { canonical, chooseTag, directionOf, lineageOf } from './tags.js';

/**
 * Loads the first of the wanted languages that the cabinet or any source has, or else English.
 * A later source replaces the messages of an earlier one.
 */
export async function loadLocale(
  wanted: readonly string[],
  sources: readonly MessageSource[],
): Promise<Locale> {
  const tables = await openAll(sources);
  const tag = chooseTag(wanted, tagsOf(tables)) ?? 'en';
  const entries = tables.flatMap((table) =>
    lineageOf(tag).flatMap((key) =>
      Object.entries(table).flatMap(([name, entry]) => (canonical(name)[0] === key ? [entry] : [])),
    ),
  );
  const catalogs = await Promise.all(
    entries
      .reverse()
      .map(async (entry) => patternsOf(typeof entry === 'function' ? await entry() : entry)),
  );
  const dir = directionOf(tag);
  return {
    tag,
    dir,
    key: `${tag} ${hashText(JSON.stringify(catalogs.flatMap((patterns) => [...patterns])))}`,
    // Not `configureLocalization`: it allows one language a page, and the host may have called it.
    lookUp: (message, options) => lookUp(catalogs, dir, message, options),
  };
}

/** The tags of English, and of every language that the cabinet or a source has. */
export async function languagesOf(sources: readonly MessageSource[]): Promise<string[]> {
  return tagsOf(await openAll(sources));
}

function tagsOf(tables: readonly Messages[]): string[] {
  return [...new Set(['en', ...tables.flatMap(Object.keys).flatMap(canonical)])];
}

function openAll(sources: readonly MessageSource[]): Promise<Messages[]> {
  return Promise.all(
    [cabinetMessages, ...sources].map(async (source) =>
      typeof source === 'function' ? (await source()).messages : source,
    ),
  );
}
