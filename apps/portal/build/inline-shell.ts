import type { Plugin } from 'vite';

/** Beside the page, so that the shell's relative imports are right in either place. */
const SHELL_FILE = 'shell.js';
/** An inline module cannot be imported, so this is where the other chunks find its exports. */
const EXPORTS = 'globalThis.lilypadShell';

const SHELL_TAG = /\s*<script type="module"[^>]* src="\.\/shell\.js"><\/script>/;
const SHELL_IMPORT = /import(?:\{([^}]*)\}from)?"\.\.\/shell\.js";/g;
const SHELL_EXPORT = /export\{([^}]*)\};?\s*$/;

/**
 * Puts the entry chunk inside the page. It then arrives and starts up during the round trip that
 * fetches the game, instead of after it.
 */
export function inlineShell(): Plugin {
  return {
    name: 'inline-shell',
    apply: 'build',
    enforce: 'post',
    config: () => ({
      build: {
        rolldownOptions: { output: { entryFileNames: SHELL_FILE } },
      },
    }),
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const { [SHELL_FILE]: shell, 'index.html': page } = bundle;
        if (shell?.type !== 'chunk' || page?.type !== 'asset')
          return this.error('There is no shell.');
        if (shell.imports.length > 0)
          this.error(`The shell must stand alone, but imports ${shell.imports.join()}.`);
        delete bundle[SHELL_FILE];

        for (const chunk of Object.values(bundle)) {
          if (chunk.type !== 'chunk') continue;
          chunk.code = chunk.code.replace(SHELL_IMPORT, (_, names?: string) =>
            names ? `const{${names.replaceAll(' as ', ':')}}=${EXPORTS};` : '',
          );
          if (chunk.code.includes(SHELL_FILE))
            this.error(`${chunk.fileName} still asks for the shell.`);
        }

        const code = shell.code
          .replace(
            SHELL_EXPORT,
            (_, names: string) =>
              `;${EXPORTS}={${names.replace(/([\w$]+) as ([\w$]+)/g, '$2:$1')}}`,
          )
          // An HTML parser would take these for its own.
          .replace(/<(?=!--|\/script)/g, '\\x3C');
        page.source = Buffer.from(page.source)
          .toString()
          .replace(SHELL_TAG, '')
          .replace('</body>', () => `<script type="module">${code}</script></body>`);
      },
    },
  };
}
