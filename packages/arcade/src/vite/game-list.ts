import type { Plugin } from 'vite';
import { ConfigError } from './config-error.js';
import { readGame, type ListedGame } from './read-game.js';

const GAMES_MODULE = 'virtual:arcade/games';
const SHARED_PACKAGES = ['cabinet', 'engine', 'geometry', 'input', 'runs', 'sound', 'storage'];
const LIBRARIES = ['idb', 'lit', 'valibot'];
const PACKAGE_NAME = /^(?:@[^/]+\/)?\w[^/]*/;

/** Gives the page its games. `games` tells other plugins of them, once the build has started. */
export function gameList(modules: readonly string[]): {
  plugin: Plugin;
  games: () => readonly ListedGame[];
} {
  let games: ListedGame[] = [];
  const plugin: Plugin = {
    name: 'arcade:games',
    config: () => ({
      // The arcade's own code is served as it is. A pre-bundled game would bring a second cabinet and Lit.
      optimizeDeps: {
        // There is no page on disk, from which Vite would find what the project's own games import.
        entries: modules.filter((module) => module.startsWith('./')),
        exclude: [
          ...LIBRARIES,
          ...SHARED_PACKAGES.map((name) => `@lilypad-arcade/${name}`),
          ...modules.flatMap((module) => PACKAGE_NAME.exec(module) ?? []),
        ],
      },
    }),
    async buildStart() {
      games = await Promise.all(modules.map((module) => readGame(this, module)));
      for (const game of games) {
        const first = games.find(({ id }) => id === game.id);
        if (first && first !== game)
          throw new ConfigError(
            `"${first.module}" and "${game.module}" both have the id "${game.id}".`,
          );
      }
    },
    resolveId: (id) => (id === GAMES_MODULE ? `\0${id}` : undefined),
    load(id) {
      if (id !== `\0${GAMES_MODULE}`) return undefined;
      const imports = games.map(
        ({ manifestFile }, index) =>
          `import { manifest as game${index} } from ${JSON.stringify(manifestFile)};`,
      );
      return `${imports.join('\n')}\nexport const GAMES = [${games.map((_, index) => `game${index}`).join()}];`;
    },
  };
  return { plugin, games: () => games };
}
