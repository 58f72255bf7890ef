import { minifySync, type Rolldown } from 'vite';

const LOCALE_MODULE = /\/locales\/([a-z]{2,3})((?:[-_][a-z\d]{2,8})*)\.(?:[cm]?[jt]s|json)$/i;

/**
 * The part of the service worker that keeps only the languages which a page has named. The names are
 * stored, so that the worker of a new deployment can fetch its own files for them as it installs.
 */
const WORKER = `
  const open = () => caches.open('languages-' + registration.scope);
  const addressOf = (file) => new URL(file, registration.scope).href;
  const KEPT = addressOf('kept-languages');
  const ALL = Object.keys(LANGUAGE_OF_FILE).map(addressOf);

  async function keep(named) {
    const cache = await open();
    if (named) await cache.put(KEPT, new Response(JSON.stringify(named)));
    const tags = named ?? (await (await cache.match(KEPT))?.json()) ?? [];
    await Promise.all(Object.entries(LANGUAGE_OF_FILE).map(async ([file, language]) => {
      const wanted = tags.some((tag) => (tag + '-').toLowerCase().startsWith(language + '-'));
      if (wanted && !(await cache.match(addressOf(file), { ignoreVary: true }))) await cache.add(addressOf(file));
    }));
  }

  async function dropOldFiles() {
    const cache = await open();
    for (const { url } of await cache.keys())
      if (url !== KEPT && !ALL.includes(url)) await cache.delete(url, { ignoreVary: true });
  }

  async function answer(request) {
    return (await (await open()).match(request, { ignoreVary: true })) ?? fetch(request);
  }

  addEventListener('install', (event) => event.waitUntil(keep()));
  addEventListener('activate', (event) => event.waitUntil(dropOldFiles()));
  addEventListener('message', (event) => {
    // It fails whenever the player is offline, and the page asks again later.
    if (event.data?.type === 'KEEP_LANGUAGES') event.waitUntil(keep(event.data.languages).catch(() => {}));
  });
  addEventListener('fetch', (event) => {
    if (ALL.includes(event.request.url)) event.respondWith(answer(event.request));
  });`;

/** By file, the language of each lazily imported `locales/TAG` module. English is everyone's fallback, so it is not listed. */
export function localeFiles(bundle: Rolldown.OutputBundle): Record<string, string> {
  const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const alwaysNeeded = new Set(chunks.flatMap(({ imports }) => imports));
  return Object.fromEntries(
    chunks.flatMap(({ fileName, facadeModuleId }) => {
      const [, language, rest = ''] = LOCALE_MODULE.exec(facadeModuleId ?? '') ?? [];
      if (!language || language === 'en' || !names.of(language) || alwaysNeeded.has(fileName))
        return [];
      return [[fileName, `${language}${rest}`.toLowerCase().replaceAll('_', '-')]];
    }),
  );
}

/** The script that keeps those files, for the service worker to import. */
export function languageWorker(files: Record<string, string>): string {
  const code = `(() => { const LANGUAGE_OF_FILE = ${JSON.stringify(files)}; ${WORKER} })();`;
  return minifySync('language-worker.js', code).code;
}
