import MagicString from 'magic-string';
import { minifySync, parseSync, type ESTree, type Plugin } from 'vite';
import { BUILD_TARGET } from './oldest-browsers.js';

/** Has V8 compile a chunk whole as it arrives, rather than function by function in the first frame. */
export const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

/** Beside the page, so that the shell's relative imports are right in either place. */
const SHELL_FILE = 'shell.js';
const SHELL_TAG = `<script type="module" crossorigin src="./${SHELL_FILE}"></script>`;
/** The bundler always gives its few helpers a chunk of their own. */
const RUNTIME_FILE = /rolldown-runtime-[\w-]+\.js$/;

/** Whether a chunk ends up inside the page. */
export function isInlined(file: string): boolean {
  return file.replace('../', '') === SHELL_FILE || RUNTIME_FILE.test(file);
}

/** An inline module cannot be imported, so this is where the other chunks find its exports. */
function globalOf(file: string): string {
  return `globalThis.lilypad${RUNTIME_FILE.test(file) ? 'Helpers' : 'Shell'}`;
}

/**
 * Puts the entry chunk inside the page. It then arrives and starts up during the round trip that
 * fetches the game, instead of after it.
 */
export function inlineShell(): Plugin {
  return {
    name: 'arcade:inline-shell',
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
        if (!shell.imports.every(isInlined))
          this.error(`The shell must stand alone, but imports ${shell.imports.join()}.`);

        const inlined: string[] = [];
        for (const chunk of Object.values(bundle)) {
          if (chunk.type !== 'chunk') continue;
          const { fileName } = chunk;
          chunk.code = replaceStatements(chunk.code, importFromGlobal);
          if (chunk.code.includes(SHELL_FILE)) this.error(`${fileName} still asks for the shell.`);
          if (!isInlined(fileName)) continue;
          const code = replaceStatements(chunk.code, (each) => exportToGlobal(each, fileName));
          if (chunk === shell) inlined.push(code);
          else inlined.unshift(`(()=>{${code}})();`);
          delete bundle[fileName];
        }

        // The hint counts only on the first line, and Vite puts a line of its own before any banner.
        const code = `${COMPILE_HINT}\n${minify(inlined.join(''))}`;
        if (['<!--', '</script'].some((markup) => code.toLowerCase().includes(markup)))
          this.error('The shell holds text that an HTML parser would take for its own.');
        const markup = Buffer.from(page.source).toString();
        if (!markup.includes(SHELL_TAG)) this.error('The page does not load the shell.');
        page.source = markup
          .replace(SHELL_TAG, '')
          .replace('</body>', () => `<script type="module">${code}</script></body>`);
      },
    },
  };
}

/** Once more, since the pieces are now one module with no exports. */
function minify(code: string): string {
  return minifySync(SHELL_FILE, code, { module: true, compress: { target: BUILD_TARGET } }).code;
}

type Statement = ESTree.Program['body'][number];

function replaceStatements(
  code: string,
  replace: (statement: Statement) => string | undefined,
): string {
  const edited = new MagicString(code);
  for (const statement of parseSync('chunk.js', code).program.body) {
    const text = replace(statement);
    if (text !== undefined) edited.update(statement.start, statement.end, text);
  }
  return edited.toString();
}

function importFromGlobal(statement: Statement): string | undefined {
  if (statement.type !== 'ImportDeclaration' || !isInlined(statement.source.value))
    return undefined;
  const names = statement.specifiers.map((specifier) => {
    if (specifier.type !== 'ImportSpecifier') throw new Error('The shell is imported as a whole.');
    return `${nameOf(specifier.imported)}:${specifier.local.name}`;
  });
  return `const{${names.join()}}=${globalOf(statement.source.value)};`;
}

function exportToGlobal(statement: Statement, file: string): string | undefined {
  if (statement.type !== 'ExportNamedDeclaration') return undefined;
  const names = statement.specifiers.map(
    ({ exported, local }) => `${nameOf(exported)}:${nameOf(local)}`,
  );
  return `;${globalOf(file)}={${names.join()}};`;
}

function nameOf(name: ESTree.ModuleExportName): string {
  return name.type === 'Identifier' ? name.name : JSON.stringify(name.value);
}
