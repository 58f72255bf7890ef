import { readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { ENTRY_POINTS } from './packages.js';
import { ROOT } from './site.js';

/** The other entry points only register a tag, and export the class again. */
export const DOCUMENTED = ENTRY_POINTS.filter(({ specifier }) => !specifier.endsWith('/define'));

const DECLARATION =
  /^(?:\/\*\*((?:(?!\*\/).)*)\*\/\n)?export (?:declare )?(?:abstract )?(function|const|class|interface|type) (\w+)(.*?)(?=^\/\*\*|^export|^declare|^interface|^\/\/#)/gms;

interface Export {
  name: string;
  isValue: boolean;
  shape: string;
  summary: string;
  source: string;
}

/** What a declaration file exports, following its re-exports. */
export function exportsOf(file: string): Export[] {
  const text = readFileSync(file, 'utf8');
  const source = relative(`${ROOT}docs`, file).replace('/dist/', '/src/').replace('.d.ts', '.ts');
  const own = [...text.matchAll(DECLARATION)].map(([, comment = '', kind, name, rest]) => ({
    name,
    isValue: kind !== 'interface' && kind !== 'type',
    shape: shapeOf(kind, rest),
    summary: comment.replace(/\s*\n\s*\*?\s*/g, ' ').trim(),
    source,
  }));
  const passedOn = [...text.matchAll(/^export (?:type )?\{(.*?)\}(?: from '(.*?)')?;/gm)].flatMap(
    ([, names, from]) =>
      (names.match(/\w+(?=\s*(,|$))/g) ?? []).map((name) => {
        const origin = from ?? new RegExp(`import .*\\b${name}\\b.* from '(.*?)'`).exec(text)![1];
        const entryPoint = ENTRY_POINTS.find(({ specifier }) => specifier === origin);
        const declared = exportsOf(
          entryPoint?.declarations ?? resolve(dirname(file), origin.replace(/\.js$/, '.d.ts')),
        );
        return declared.find((candidate) => candidate.name === name)!;
      }),
  );
  return [...own, ...passedOn];
}

/** A function's parameters, or the members of an interface or class. */
function shapeOf(kind: string, declaration: string): string {
  if (kind === 'function') {
    let flat = declaration.replaceAll('=>', '');
    const nested = /<[^<>]*>|\{[^{}]*\}|\[[^[\]]*\]/g;
    while (flat.match(nested))
      flat = flat.replace(nested, (group) => (group[0] === '{' ? 'setup' : ''));
    return `(${[...flat.matchAll(/[(,] ?([.\w]+\??):/g)].map((match) => match[1]).join(', ')})`;
  }
  if (
    kind === 'const' ||
    !/\{\n/.test(declaration) ||
    (kind === 'type' && /\} \|/.test(declaration))
  )
    return '';
  const members = declaration.matchAll(
    /^ {4}(?:(?:abstract|readonly) )*(get )?(?!constructor)('?[\w-]+'?\??)([:(<])/gm,
  );
  const names = [...members].map(([, getter, name, next]) =>
    getter || next === ':' ? name : `${name}()`,
  );
  return names.length > 0 ? ` { ${[...new Set(names)].join(', ')} }` : '';
}

export function apiReference(): string {
  const sections = DOCUMENTED.map(({ specifier, declarations }) => {
    const rows = exportsOf(declarations)
      .sort((first, second) => Number(second.isValue) - Number(first.isValue))
      .map(
        ({ name, shape, summary, source }) =>
          `| [\`${name}\`](${source})${shape && ` \`${shape.trim()}\``} | ${summary.replaceAll('|', '\\|')} |`,
      );
    return [`## ${specifier}`, '', '| Export | What it is |', '| --- | --- |', ...rows].join('\n');
  });
  const introduction = `Every public export, values before types, made from the packages' declarations. Each name links to
its source, where every member is typed and explained. A game's \`./define\` registers
its tag and exports its element; see [Embedding](embedding.md).`;
  return `${['# API reference', introduction, ...sections].join('\n\n')}\n`;
}
