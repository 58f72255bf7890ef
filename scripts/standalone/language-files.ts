import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Plugin } from 'vite';

/** A package's list of languages, as `pnpm localize` writes it. */
interface Index {
  messages: Record<string, () => Promise<{ templates: Record<string, string> }>>;
}

const LOADER = JSON.stringify(fileURLToPath(new URL('load-language.ts', import.meta.url)));

/**
 * Keeps the languages out of a standalone script, which would inline them all. Each becomes the file
 * `NAME.TAG.js`, with the messages of every package in the script. It runs as a module or a classic script.
 */
export function languageFiles(name: string): Plugin {
  const indexes = new Map<string, Index>();
  const fileOf = (tag: string): string => `${name}.${tag}.js`;
  return {
    name: 'language-files',
    async load(id) {
      if (!id.endsWith('/dist/locales/index.js')) return undefined;
      const index = (await import(pathToFileURL(id).href)) as Index;
      indexes.set(id, index);
      const loaders = Object.keys(index.messages).map(
        (tag) => `'${tag}': () => loadLanguage('${fileOf(tag)}')`,
      );
      return `import { loadLanguage } from ${LOADER}; export const messages = { ${loaders.join()} };`;
    },
    transform(code, id) {
      // Otherwise the loader would first run when a language is asked for. The last line moves no other.
      if (!this.getModuleInfo(id)?.isEntry) return undefined;
      return { code: `${code}\nimport ${LOADER};`, map: null };
    },
    async generateBundle() {
      const languages = new Map<string, Record<string, string>>();
      for (const id of [...indexes.keys()].sort())
        for (const [tag, load] of Object.entries(indexes.get(id)?.messages ?? {}))
          languages.set(tag, { ...languages.get(tag), ...(await load()).templates });
      for (const [tag, templates] of languages) {
        const fileName = fileOf(tag);
        // A classic script is read in its page's encoding, unless it begins with a byte order mark.
        const source = `\uFEFFglobalThis['${fileName}'] = ${JSON.stringify({ templates })};\n`;
        this.emitFile({ type: 'asset', fileName, source });
      }
    },
  };
}
