import { parseSync, type Rolldown } from 'vite';

/** Stands for a module's own code, with all that it exports. */
const WHOLE = '*';

/** One name that a module takes from another, and the name under which it exports that again. */
interface Link {
  from: string;
  name: string;
  passedOnAs?: string | null;
}

/**
 * For each entry, the modules that run when it is imported. The bundler's own graph would give every
 * module of a package whose index is imported, so names are followed to where they come from.
 */
export async function usedModules(
  context: Rolldown.PluginContext,
  entries: readonly string[],
): Promise<Set<string>[]> {
  const known = new Map<string, Promise<Link[]>>();

  async function visit(id: string, name: string, used: Set<string>): Promise<void> {
    const reading = known.get(id) ?? linksOf(context, id);
    known.set(id, reading);
    const links = await reading;
    const origin = links.find(({ passedOnAs }) => passedOnAs === name);
    if (origin) return visit(origin.from, origin.name, used);
    if (used.has(id)) return;
    used.add(id);
    const needed = links.filter(({ passedOnAs }) => name === WHOLE || !passedOnAs);
    await Promise.all(needed.map((link) => visit(link.from, link.name, used)));
  }

  return Promise.all(
    entries.map(async (entry) => {
      const used = new Set<string>();
      await visit(entry, WHOLE, used);
      return used;
    }),
  );
}

async function linksOf(context: Rolldown.PluginContext, id: string): Promise<Link[]> {
  const { module } = parseSync('module.js', context.getModuleInfo(id)?.code ?? '');
  const imports = module.staticImports.flatMap(({ moduleRequest, entries }) =>
    (entries.length > 0 ? entries.map(({ importName }) => importName.name) : [WHOLE]).map(
      (name): Link => ({ from: moduleRequest.value, name: name ?? WHOLE }),
    ),
  );
  const exports = module.staticExports
    .flatMap(({ entries }) => entries)
    .flatMap(({ moduleRequest, importName, exportName }) =>
      moduleRequest
        ? { from: moduleRequest.value, name: importName.name ?? WHOLE, passedOnAs: exportName.name }
        : [],
    );
  const links = [...imports, ...exports];
  const files = new Map<string, string | undefined>();
  await Promise.all(
    [...new Set(links.map(({ from }) => from))].map(async (from) =>
      files.set(from, (await context.resolve(from, id))?.id),
    ),
  );
  return links.map((link) => ({ ...link, from: files.get(link.from) ?? link.from }));
}
