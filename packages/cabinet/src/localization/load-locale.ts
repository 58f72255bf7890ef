import { hashText } from '@lilypad-arcade/engine';
import type { LocaleModule, TemplateLike } from '@lit/localize';
import { generateMsgId } from '@lit/localize/internal/id-generation.js';
import { runtimeMsg } from '@lit/localize/internal/runtime-msg.js';
import { messages as cabinetMessages } from '../locales/index.js';
import type { Locale } from './locale.js';
import type { Catalog, Messages, MessageSource } from './messages.js';

type Templates = Record<string, TemplateLike>;

const RIGHT_TO_LEFT_SCRIPTS = ['Adlm', 'Arab', 'Hebr', 'Nkoo', 'Rohg', 'Syrc', 'Thaa'];

/**
 * Loads the first of the wanted languages that the cabinet or any source has, or else English.
 * A later source replaces the messages of an earlier one.
 */
export async function loadLocale(
  wanted: readonly string[],
  sources: readonly MessageSource[],
): Promise<Locale> {
  const tables = await openAll(sources);
  const offered = tagsOf(tables);
  const tag =
    wanted.flatMap(canonical).find((each) => lineageOf(each).some((key) => offered.has(key))) ??
    'en';
  const catalogs = tables.flatMap((table) =>
    lineageOf(tag).flatMap((key) =>
      Object.entries(table).flatMap(([name, entry]) => (canonical(name)[0] === key ? [entry] : [])),
    ),
  );
  const loaded = await Promise.all(
    catalogs.map(async (entry) => templatesOf(typeof entry === 'function' ? await entry() : entry)),
  );
  const templates = Object.assign({}, ...loaded) as Templates;
  const { script = '' } = new Intl.Locale(tag).maximize();
  return {
    tag,
    dir: RIGHT_TO_LEFT_SCRIPTS.includes(script) ? 'rtl' : 'ltr',
    key: `${tag} ${hashText(JSON.stringify(templates))}`,
    // Not `configureLocalization`: it allows one language a page, and the host may have called it.
    lookUp: (message, options) => runtimeMsg(templates, message, options) as string,
  };
}

/** The tags of English, and of every language that the cabinet or a source has. */
export async function languagesOf(sources: readonly MessageSource[]): Promise<string[]> {
  return [...tagsOf(await openAll(sources))];
}

function tagsOf(tables: readonly Messages[]): Set<string> {
  return new Set(['en', ...tables.flatMap(Object.keys).flatMap(canonical)]);
}

function openAll(sources: readonly MessageSource[]): Promise<Messages[]> {
  return Promise.all(
    [cabinetMessages, ...new Set(sources)].map(async (source) =>
      typeof source === 'function' ? (await source()).messages : source,
    ),
  );
}

/** A tag as Intl spells it, such as `pt-BR` for `pt_br`. Other text gives none. */
function canonical(tag: string): string[] {
  try {
    return Intl.getCanonicalLocales(tag.trim().replaceAll('_', '-'));
  } catch {
    return [];
  }
}

/** `de` and then `de-CH`, for `de-CH`. */
function lineageOf(tag: string): string[] {
  return tag.split('-').map((_, index, parts) => parts.slice(0, index + 1).join('-'));
}

function templatesOf(catalog: Catalog): Templates {
  if (typeof catalog.templates === 'object') return (catalog as LocaleModule).templates;
  return Object.fromEntries(
    Object.entries(catalog).map(([source, translation]) => {
      if (typeof translation !== 'string')
        throw new TypeError(`The translation of "${source}" must be a string.`);
      return [generateMsgId(source.split(/\{\d+\}/), false), translation];
    }),
  );
}
