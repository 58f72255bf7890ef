import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import type { Declaration } from './declaration-file.js';
import type { Export, Library } from './library.js';
import { linksOf, outline, UNEXPORTED, type Page, type Place, type Section } from './outline.js';
import { signatureOf } from './signature.js';

const INTRODUCTION = `Every public export, values before types. Each leads to its whole declaration, with the types and
comments of its members. These pages are made from the packages' declaration files.`;

const ABOUT_UNEXPORTED = 'Public names mention these, but they cannot be imported.';

const paragraphs = (...parts: (string | false)[]) => parts.filter(Boolean).join('\n\n');

/** The Markdown of the API reference, by each page's path from the folder `docs` of `root`. */
export async function apiReference(library: Library, root: string): Promise<Map<string, string>> {
  const { pages, places } = outline(library);

  /** Links to a declaration from a package's page, or else from the index. */
  function link({ name, declaration, from }: Omit<Export, 'isValue'>, page?: Page): string {
    if (!declaration) return `\`${name}\` (from \`${from}\`)`;
    const { folder, anchor } = places.get(declaration)!;
    const path = folder === page?.folder ? '' : `${page ? '' : 'api/'}${folder}.md`;
    return `[\`${name}\`](${path}#${anchor})`;
  }

  async function describe(declaration: Declaration, page: Page): Promise<string> {
    const mentioned = linksOf(library, declaration).map((other) => link(places.get(other)!, page));
    const source = declaration.file.replace(/(.*)\/dist\/(.*)\.d\.ts$/, '$1/src/$2.ts');
    const notes = [
      mentioned.length > 0 && `See ${mentioned.join(', ')}.`,
      source !== declaration.file &&
        existsSync(source) &&
        `[Source](${relative(`${root}/docs/api`, source)})`,
    ];
    return paragraphs(
      declaration.comment,
      await signatureOf(library, declaration),
      notes.filter(Boolean).join(' '),
    );
  }

  const entries = (shown: Place[], page: Page) =>
    Promise.all(
      shown.map(async ({ name, declaration }) =>
        paragraphs(`### \`${name}\``, await describe(declaration, page)),
      ),
    );

  async function sectionText(section: Section, page: Page): Promise<string> {
    const { specifier, exports, shown, augmentations } = section;
    return paragraphs(
      `## ${specifier}`,
      exports.length > 0 && `Exports ${exports.map((one) => link(one, page)).join(', ')}.`,
      ...(await Promise.all(augmentations.map((block) => describe(block, page)))),
      ...(await entries(shown, page)),
    );
  }

  async function pageText(page: Page): Promise<string> {
    const { folder, sections, unexported } = page;
    return paragraphs(
      `# ${folder}`,
      `Part of the [API reference](../api.md). The package's [README](../../packages/${folder}/README.md) has an example.`,
      ...(await Promise.all(sections.map((section) => sectionText(section, page)))),
      unexported.length > 0 && paragraphs(`## ${UNEXPORTED}`, ABOUT_UNEXPORTED),
      ...(await entries(unexported, page)),
    );
  }

  const index = pages.flatMap(({ folder, sections }) =>
    sections.map(({ specifier, anchor, exports }) =>
      paragraphs(
        `## [${specifier}](api/${folder}.md#${anchor})`,
        exports.map((one) => link(one)).join(',\n') || 'It exports no names.',
      ),
    ),
  );
  const texts = new Map([['api.md', `${paragraphs('# API reference', INTRODUCTION, ...index)}\n`]]);
  for (const page of pages) texts.set(`api/${page.folder}.md`, `${await pageText(page)}\n`);
  return texts;
}
