import { extname } from 'node:path';
import type { Catalog } from '@lilypad-arcade/cabinet/localize';
import * as v from 'valibot';
import type { ArcadeConfig } from '../config.js';
import { parseColour, parseRgb } from './colour.js';
import { ConfigError } from './config-error.js';
import { paletteOf, type Palette } from './theme.js';

const MAX_GAMES = 20;
const MAX_NAME_LENGTH = 40;
const MAX_SENTENCE_LENGTH = 300;
const LOGO_TYPES = ['.svg', '.png', '.jpg', '.jpeg', '.webp'];
/** A game's id is part of a tag, an address and a file's name. */
const ID = /^(?=.{1,40}$)[a-z\d]+(?:-[a-z\d]+)*$/;
/** Its host goes into the page's policy, which takes only names and IPv4 addresses. */
const SERVER_ADDRESS = /^https?:\/\/[a-z\d.-]+(?::\d+)?(?:\/[^\s?#]*)?$/i;
const FONT_FAMILIES = /^(?:[\p{L}\d ,_-]|"[\p{L}\d ._-]+"|'[\p{L}\d ._-]+'){1,200}$/u;

/** A config that is known to be valid. */
export interface CheckedConfig extends Omit<ArcadeConfig, 'theme'> {
  theme: Palette;
}

const textThat = (is: string, test: (text: string) => unknown): v.GenericSchema<string> =>
  v.custom(
    (input) => typeof input === 'string' && Boolean(test(input)),
    ({ received }) => `must be ${is}, but is ${received}`,
  );
const line = (maxLength: number): v.GenericSchema<string> =>
  textThat(
    `one line of 1 to ${maxLength} characters`,
    (text) => text.trim() && new RegExp(`^\\P{Cc}{1,${maxLength}}$`, 'u').test(text),
  );
const identifier = textThat(
  'up to 40 small letters and digits, with single hyphens between words',
  (id) => ID.test(id),
);
const loader = v.function('must be a function, such as () => import("./file.js")');
const colour = v.optional(
  v.pipe(
    textThat('an opaque colour, such as "#ff8800", "teal" or "hsl(30 100% 50%)"', parseRgb),
    v.transform(parseRgb),
  ),
);

const isRecord = (input: unknown): input is Record<string, unknown> =>
  typeof input === 'object' && input !== null && !Array.isArray(input);

function isLanguageTag(tag: string): boolean {
  try {
    return /^[a-z]{2,3}\b/i.test(new Intl.Locale(tag).baseName);
  } catch {
    return false;
  }
}

/** Says what is wrong with the translations into one language, if anything is. */
function faultOfCatalog(catalog: unknown): string | undefined {
  if (!isRecord(catalog))
    return 'must be a table such as { Play: "Jugar" }, a locale module, or a function that loads one';
  if (isRecord(catalog.templates)) return undefined;
  for (const [english, translation] of Object.entries(catalog)) {
    if (typeof translation !== 'string') return `must give a string for "${english}"`;
    const stray = translation
      .match(/\{\d+(?=[,}])/g)
      ?.find((value) => !english.includes(`${value}}`));
    if (stray) return `uses ${stray}} for "${english}", which has no such value`;
  }
  return undefined;
}

const CATALOG = v.custom<Catalog>(
  (input) => !faultOfCatalog(input),
  ({ input }) => faultOfCatalog(input) ?? '',
);
const MESSAGES = v.pipe(
  v.custom(
    isRecord,
    'must be an object with a table for each language, such as { es: { Play: "Jugar" } }',
  ),
  v.record(
    textThat('a language tag, such as "pt" or "pt-BR"', isLanguageTag),
    v.lazy((input) =>
      typeof input === 'function' ? v.custom<() => Promise<Catalog>>(() => true) : CATALOG,
    ),
  ),
);

function describeKey({ expected, received }: v.BaseIssue<unknown>): string {
  if (expected === 'never') return 'is not an option';
  return expected === 'Object' ? `must be an object, but is ${received}` : 'is missing';
}

const CONFIG = v.strictObject(
  {
    id: identifier,
    name: line(MAX_NAME_LENGTH),
    shortName: v.optional(line(MAX_NAME_LENGTH)),
    description: v.optional(line(MAX_SENTENCE_LENGTH)),
    footer: v.optional(line(MAX_SENTENCE_LENGTH)),
    notFound: v.optional(line(MAX_SENTENCE_LENGTH)),
    logo: textThat('the path of an SVG, PNG, JPEG or WebP file', (path) =>
      LOGO_TYPES.includes(extname(path).toLowerCase()),
    ),
    server: v.optional(
      textThat(
        'an address such as "https://scores.example.org/"',
        (text) => SERVER_ADDRESS.test(text) && URL.canParse(text),
      ),
    ),
    theme: v.optional(
      v.strictObject(
        {
          accent: colour,
          background: colour,
          panel: colour,
          text: colour,
          font: v.optional(
            textThat('a list of font families, such as "Georgia, serif"', (text) =>
              FONT_FAMILIES.test(text),
            ),
          ),
        },
        describeKey,
      ),
      {},
    ),
    messages: v.optional(MESSAGES),
    games: v.pipe(
      v.array(
        textThat('the name of a module, such as "./src/manifest.ts"', Boolean),
        'must be a list of modules',
      ),
      v.check(
        ({ length }) => length >= 1 && length <= MAX_GAMES,
        ({ input }) => `must list 1 to ${MAX_GAMES} games, but lists ${input.length}`,
      ),
    ),
  },
  describeKey,
);

const MANIFEST = v.object(
  {
    id: identifier,
    title: line(MAX_NAME_LENGTH),
    accent: textThat('a CSS colour', parseColour),
    howTo: line(MAX_SENTENCE_LENGTH),
    messages: v.optional(v.lazy((input) => (typeof input === 'function' ? loader : MESSAGES))),
    define: loader,
    loadBot: v.optional(loader),
    extensions: v.optional(v.array(loader, 'must be a list of functions')),
    loadEditor: v.optional(loader),
    loadLibrary: v.optional(loader),
  },
  describeKey,
);

export function checkConfig(config: unknown): CheckedConfig {
  const checked = check(CONFIG, config, (path) => path ?? 'it');
  return { ...checked, theme: paletteOf(checked.theme) };
}

/** Checks what the config's `messages` has loaded for a language. */
export function checkCatalog(catalog: unknown, tag: string): Catalog {
  return check(CATALOG, catalog, () => `messages.${tag}`);
}

/** Checks what the module of a game exports as `manifest`. */
export function checkManifest(manifest: unknown, module: string): { id: string } {
  if (manifest === undefined) throw new ConfigError(`"${module}" does not export a manifest.`);
  return check(MANIFEST, manifest, (path) => `in "${module}", manifest${path ? `.${path}` : ''}`);
}

function check<Output>(
  schema: v.GenericSchema<unknown, Output>,
  input: unknown,
  nameOf: (path: string | null) => string,
): Output {
  const result = v.safeParse(schema, input);
  if (result.success) return result.output;
  const causes = result.issues.map((issue) => `${nameOf(v.getDotPath(issue))} ${issue.message}`);
  throw new ConfigError(`${causes.join('; ')}.`);
}
