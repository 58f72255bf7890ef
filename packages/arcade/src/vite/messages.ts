import type { Plugin } from 'vite';
import { checkCatalog, type CheckedConfig } from './check-config.js';

const MESSAGES_MODULE = 'virtual:arcade/messages';
/** Named as a package's locale modules are, so that the build treats them alike. */
const FOLDER = 'virtual:arcade/locales/';
const INDEX_MODULE = `${FOLDER}index.js`;

/** Gives the page the config's messages, with each language in a file of its own. */
export function messages({ messages: catalogs = {} }: CheckedConfig): Plugin {
  const modules = new Map<string, string>();
  return {
    name: 'arcade:messages',
    async buildStart() {
      const english: string[] = [];
      const others: string[] = [];
      for (const [tag, entry] of Object.entries(catalogs)) {
        const catalog = checkCatalog(typeof entry === 'function' ? await entry() : entry, tag);
        const id = `${FOLDER}${tag}.js`;
        const isTable = typeof catalog.templates !== 'object';
        modules.set(
          id,
          isTable
            ? `export default ${JSON.stringify(catalog)};`
            : `export const templates = ${JSON.stringify(catalog.templates)};`,
        );
        const loader = `import("${id}")${isTable ? '.then((module) => module.default)' : ''}`;
        (/^en\b/i.test(tag) ? english : others).push(`"${tag}": () => ${loader}`);
      }
      modules.set(INDEX_MODULE, `export const messages = {${others.join()}};`);
      // The page must know at once whether English is changed. The other languages can wait.
      const sources = [
        ...(english.length > 0 ? [`{${english.join()}}`] : []),
        ...(others.length > 0 ? [`() => import("${INDEX_MODULE}")`] : []),
      ];
      modules.set(MESSAGES_MODULE, `export const MESSAGES = [${sources.join()}];`);
    },
    resolveId: (id) => (modules.has(id) ? `\0${id}` : undefined),
    load: (id) => (id.startsWith('\0') ? modules.get(id.slice(1)) : undefined),
  };
}
