import { parseSync, type Rolldown } from 'vite';

/** Stands for a module's own code, with all that it exports. */
const WHOLE = '*';

/**
 * The modules that run when one is imported. The bundler's own graph would give every module of a
 * package whose index is imported, so names are followed through an index to where they come from.
 */
export async function usedModules(
  context: Rolldown.PluginContext,
  entry: string,
): Promise<Set<string>> {
  const used = new Set<string>();
  const seen = new Set<string>();

  async function visit(id: string, name: string): Promise<void> {
    if (seen.has(`${name} ${id}`)) return;
    seen.add(`${name} ${id}`);
    const { module } = parseSync('module.js', context.getModuleInfo(id)?.code ?? '');
    const follow = async (source: string, imported?: string | null): Promise<void> => {
      const resolved = await context.resolve(source, id);
      if (resolved) await visit(resolved.id, imported ?? WHOLE);
    };

    const passedOn = module.staticExports
      .flatMap(({ entries }) => entries)
      .flatMap(({ moduleRequest, importName, exportName }) =>
        moduleRequest
          ? { from: moduleRequest.value, as: exportName.name, is: importName.name }
          : [],
      );
    const origin = passedOn.find(({ as }) => as === name);
    if (origin) return follow(origin.from, origin.is);

    used.add(id);
    for (const { from, as, is } of passedOn) if (name === WHOLE || !as) await follow(from, is);
    for (const { moduleRequest, entries } of module.staticImports) {
      if (entries.length === 0) await follow(moduleRequest.value);
      for (const { importName } of entries) await follow(moduleRequest.value, importName.name);
    }
  }

  await visit(entry, WHOLE);
  return used;
}
