import { minifySync, type Plugin, type Rolldown } from 'vite';
import { COMPILE_HINT, isInlined } from './inline-shell.js';
import { BROWSER_CHECK } from './oldest-browsers.js';
import type { ListedGame } from './read-game.js';
import { usedModules } from './used-modules.js';

/** With all that they import, these are what any game's first frame needs. */
const SHELL_MODULE =
  /\/index\.html$|(?:packages|@lilypad-arcade)\/(?:arcade\/\w+\/main\.|geometry\/\w+\/(?:shapes|overlap)|cabinet\/\w+\/(?:drawing\/(?:lettering|view)\.|element\.|register\.)|engine\/\w+\/command\.|input\/\w+\/bindings\.)/;

/** A game that loads its moving parts after its first frame does not wait for these. */
const EFFECTS = /cabinet\/\w+\/drawing\/(?:particles|in-pose)\./;

/** As one chunk, these cost a player of another language one round trip before its words. */
const LANGUAGE_LIST = /\/(?:locales\/index|localization\/load-locale)\.[jt]s$/;

/** What features and pages share of these would else be some twenty tiny files, fetched six at a time. */
const SERVICE_MODULE =
  /(?:packages|@lilypad-arcade)\/(?:cabinet|engine|input|runs|storage)\/|\/lit(?:-html)?\//;

const AWAITED_CHUNK = /\/(?:features|pages)-/;

/**
 * Makes a game's link cost one round trip after the page: the shell is one chunk, each game is one,
 * and the page asks for both at once instead of waiting for the shell to ask for the game.
 */
export function quickStart(games: () => readonly ListedGame[]): Plugin {
  const gameOf = (moduleId: string): string | undefined =>
    games().find(({ entryFile }) => entryFile === moduleId)?.id;
  const isAlwaysLoaded = (file: string): boolean =>
    isInlined(file) ||
    AWAITED_CHUNK.test(file) ||
    games().some(({ id }) => file.includes(`/${id}-`));
  let usedByGames: Set<string>[] = [];
  /** Left to one game's chunk, a module that others use too would bring that whole game along. */
  const sharersOf = (moduleId: string): string | undefined => {
    const sharers = usedByGames.map((used) => Number(used.has(moduleId)));
    if (sharers.filter(Boolean).length < 2) return undefined;
    return `common-${parseInt(sharers.join(''), 2).toString(36)}`;
  };
  return {
    name: 'arcade:quick-start',
    apply: 'build',
    config: () => ({
      build: {
        modulePreload: {
          polyfill: false,
          // A list adds to its importer's bytes, so a file that everyone loads has only the lists that matter most.
          resolveDependencies: (file, needed, { hostId }) =>
            AWAITED_CHUNK.test(file) || !isAlwaysLoaded(hostId)
              ? needed.filter((name) => !isInlined(name))
              : [],
        },
        rolldownOptions: {
          preserveEntrySignatures: false,
          optimization: { inlineConst: { mode: 'all', pass: 2 } },
          output: {
            // The minifier puts a `const`'s value in its place, but not a `var`'s.
            topLevelVar: false,
            generatedCode: { symbols: false },
            postBanner: ({ moduleIds }) => (moduleIds.some(gameOf) ? COMPILE_HINT : ''),
            codeSplitting: {
              groups: [
                { name: 'shell', test: SHELL_MODULE, priority: 2 },
                { name: 'languages', test: LANGUAGE_LIST, priority: 2 },
                { name: 'effects', test: EFFECTS, priority: 1 },
                { name: sharersOf, debugName: 'common', priority: 1 },
                { name: gameOf, debugName: 'games', priority: 0.5 },
                { name: 'services', test: SERVICE_MODULE, minShareCount: 2 },
              ],
            },
          },
        },
      },
    }),
    async buildEnd(error) {
      if (error) return;
      usedByGames = await usedModules(
        this,
        games().map(({ entryFile }) => entryFile),
      );
    },
    transformIndexHtml(_, { bundle = {} }) {
      // One script, as each adds a hash to the policy. Browsers that are too old must parse all of it.
      const script = `${BROWSER_CHECK} else ${preloadScript(bundle, games())}`;
      const { code } = minifySync('start.js', script, { compress: false });
      return [{ tag: 'script', children: code, injectTo: 'body-prepend' }];
    },
  };
}

function preloadScript(bundle: Rolldown.OutputBundle, games: readonly ListedGame[]): string {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const filesByRoute = Object.fromEntries(
    games.map(({ id, entryFile }) => {
      const needed = new Set(chunks.filter(({ moduleIds }) => moduleIds.includes(entryFile)));
      for (const { imports } of needed)
        for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
      return [
        `#/play/${id}`,
        [...needed].map(({ fileName }) => fileName).filter((name) => !isInlined(name)),
      ];
    }),
  );
  const languages = chunks
    .filter(({ name }) => name === 'languages')
    .map(({ fileName }) => fileName);
  const ofRoute = `${JSON.stringify(filesByRoute)}[location.hash.split("?")[0]]||[]`;
  // A guess: a stored choice means a later visit, which has the offline copy.
  const ofLanguage = `/^en/.test(navigator.language)&&!/lang=/.test(location)?[]:${JSON.stringify(languages)}`;
  const files = `[...${ofRoute},...${ofLanguage}]`;
  return `for(let href of ${files})document.head.append(Object.assign(document.createElement("link"),{rel:"modulepreload",href}))`;
}
