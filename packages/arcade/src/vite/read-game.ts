import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseSync, runnerImport, Visitor, type Rolldown } from 'vite';
import { checkManifest } from './check-config.js';
import { ConfigError } from './config-error.js';

/** What the build knows of a game. */
export interface ListedGame {
  id: string;
  /** As the config names it. */
  module: string;
  manifestFile: string;
  /** The file that `define` imports. With all that it imports, it is what the first frame needs. */
  entryFile: string;
}

/** Runs a game's manifest, which loads nothing of the game itself, and checks it. */
export async function readGame(
  context: Rolldown.PluginContext,
  module: string,
): Promise<ListedGame> {
  const { root, resolve } = context.environment.config;
  const fileOf = async (source: string, importer: string): Promise<string | undefined> =>
    (await context.resolve(source, importer))?.id.replace(/\?.*/, '');

  const manifestFile = await fileOf(module, join(root, 'index.html'));
  if (!manifestFile)
    throw new ConfigError(
      `the game "${module}" was not found. A package must be installed, and a file's path starts with "./".`,
    );
  const { module: exports, dependencies } = await runnerImport<{ manifest?: unknown }>(
    manifestFile,
    {
      root,
      logLevel: 'error',
      resolve: { alias: resolve.alias },
      environments: { inline: { resolve: { conditions: resolve.conditions, noExternal: true } } },
    },
  ).catch((cause: unknown) => {
    throw new ConfigError(
      `"${module}" cannot be read as a manifest (${String(cause)}). A package has one in its "/manifest", and a manifest imports its game only inside define.`,
    );
  });
  const { id } = checkManifest(exports.manifest, module);

  // A manifest may be made from another, which then has the import.
  for (const file of [manifestFile, ...dependencies]) {
    const source = importOfDefine(file, await readFile(file, 'utf8'));
    const entryFile = source && (await fileOf(source, file));
    if (entryFile) return { id, module, manifestFile, entryFile };
  }
  throw new ConfigError(
    `in "${module}", manifest.define must import the game, as in define: () => import("./define.js").`,
  );
}

function importOfDefine(file: string, code: string): string | undefined {
  let source: string | undefined;
  let end = 0;
  new Visitor({
    Property(property) {
      if (property.key.type === 'Identifier' && property.key.name === 'define') end = property.end;
    },
    ImportExpression(node) {
      if (node.start < end && node.source.type === 'Literal') source ??= String(node.source.value);
    },
  }).visit(parseSync(file, code).program);
  return source;
}
