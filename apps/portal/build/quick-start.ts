import type { Plugin, Rolldown } from 'vite';

/** With all that it imports, this is what a game's first frame needs. */
const GAME_MODULE = /packages\/([\w-]+)\/src\/define\.ts/;
/** With all that they import, these are what any game's first frame needs. */
const SHELL_MODULE =
  /portal\/(?:index\.html|src\/main\.ts)|packages\/(?:geometry\/src\/(?:shapes|overlap)|cabinet\/src\/(?:drawing\/|cabinet\.ts)|engine\/src\/command\.ts|input\/src\/bindings\.ts)/;

/**
 * Makes a game's link cost one round trip after the page: the shell is one chunk, each game is one,
 * and the page asks for both at once instead of waiting for the shell to ask for the game.
 */
export function quickStart(gameIds: readonly string[]): Plugin {
  const gameOf = (moduleId: string): string | undefined =>
    gameIds.find((id) => id === GAME_MODULE.exec(moduleId)?.[1]);
  return {
    name: 'quick-start',
    apply: 'build',
    config: () => ({
      build: {
        rolldownOptions: {
          preserveEntrySignatures: false,
          output: {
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
      { tag: 'script', children: preloadScript(gameIds, bundle), injectTo: 'head' },
    ],
  };
}

function preloadScript(gameIds: readonly string[], bundle: Rolldown.OutputBundle): string {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const shell = chunks.find(({ isEntry }) => isEntry)?.fileName;
  const filesByRoute = Object.fromEntries(
    chunks
      .filter(({ name }) => gameIds.includes(name))
      .map(({ name, fileName, imports }) => [
        `#/play/${name}`,
        [fileName, ...imports.filter((file) => file !== shell)],
      ]),
  );
  const files = `${JSON.stringify(filesByRoute)}[location.hash.split("?")[0]]??[]`;
  return `for(let href of ${files})document.head.append(Object.assign(document.createElement("link"),{rel:"modulepreload",href}))`;
}
