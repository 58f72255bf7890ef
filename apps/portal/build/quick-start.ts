import type { Plugin, Rolldown } from 'vite';

/** With all that it imports, this is what a game's first frame needs. */
const GAME_MODULE = /packages\/([\w-]+)\/src\/define\.ts/;
/** With all that they import, these are what any game's first frame needs. */
const SHELL_MODULE =
  /portal\/(?:index\.html|src\/main\.ts)|packages\/(?:geometry\/src\/(?:shapes|overlap)|cabinet\/src\/(?:drawing\/|element\.ts|register\.ts)|engine\/src\/command\.ts|input\/src\/bindings\.ts)/;

/** Has V8 compile a chunk whole as it arrives, rather than function by function in the first frame. */
export const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

const AWAITED_CHUNK = /\/(?:features|pages)-/;

/**
 * Makes a game's link cost one round trip after the page: the shell is one chunk, each game is one,
 * and the page asks for both at once instead of waiting for the shell to ask for the game.
 */
export function quickStart(): Plugin {
  return {
    name: 'quick-start',
    apply: 'build',
    config: () => ({
      build: {
        modulePreload: {
          polyfill: false,
          // Each list adds to the shell, so only the chunks that a visitor waits for have one.
          resolveDependencies: (file, needed) =>
            AWAITED_CHUNK.test(file) ? needed.filter((name) => name.startsWith('assets/')) : [],
        },
        rolldownOptions: {
          preserveEntrySignatures: false,
          optimization: { inlineConst: { mode: 'all', pass: 2 } },
          output: {
            postBanner: ({ moduleIds }) => (moduleIds.some(gameOf) ? COMPILE_HINT : ''),
            codeSplitting: {
              groups: [
                { name: 'shell', test: SHELL_MODULE, priority: 1 },
                { name: gameOf, debugName: 'games' },
              ],
            },
          },
        },
      },
    }),
    transformIndexHtml: (_, { bundle = {} }) => [
      { tag: 'script', children: preloadScript(bundle), injectTo: 'head' },
    ],
  };
}

/** A game's folder is named by its id. */
function gameOf(moduleId: string): string | undefined {
  return GAME_MODULE.exec(moduleId)?.[1];
}

function preloadScript(bundle: Rolldown.OutputBundle): string {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const shell = chunks.find(({ isEntry }) => isEntry)?.fileName;
  const filesByRoute = Object.fromEntries(
    chunks
      .filter(({ moduleIds }) => moduleIds.some(gameOf))
      .map(({ name, fileName, imports }) => [
        `#/play/${name}`,
        [fileName, ...imports.filter((file) => file !== shell)],
      ]),
  );
  const files = `${JSON.stringify(filesByRoute)}[location.hash.split("?")[0]]??[]`;
  return `for(let href of ${files})document.head.append(Object.assign(document.createElement("link"),{rel:"modulepreload",href}))`;
}
