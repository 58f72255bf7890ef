import type { Rules } from '@lilypad-arcade/engine';

/** Imports modules whose export `rules` is one game's rules, or a list of them. */
export async function loadRules(modules: readonly string[]): Promise<Map<unknown, Rules>> {
  const games = new Map<unknown, Rules>();
  for (const module of modules) {
    const { rules } = (await import(/* @vite-ignore */ module)) as { rules?: Rules | Rules[] };
    for (const each of [rules].flat()) {
      if (typeof each?.step !== 'function') throw new Error(`${module} does not export "rules".`);
      if (games.has(each.id)) throw new Error(`The rules of "${each.id}" are given twice.`);
      games.set(each.id, each);
    }
  }
  return games;
}
