import { existsSync, readdirSync } from 'node:fs';
import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import type { CustomElementDeclaration, Package } from 'custom-elements-manifest';
import { GAMES, script, test } from './support/embed.js';
import { read } from './support/packages.js';
import { ROOT } from './support/site.js';
import { expect } from './support/test.js';

const LISTS = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties'] as const;

function manifestOf(folder: string) {
  const { customElements } = JSON.parse(read(`packages/${folder}/package.json`));
  const { modules }: Package = JSON.parse(read(`packages/${folder}/${customElements}`));
  const [element] = modules.flatMap(({ declarations = [] }) => declarations);
  return { modules, element: element as CustomElementDeclaration };
}
const namesOf = (list: { name: string }[] = []) => list.map(({ name }) => name).sort();
const found = (text: string, pattern: RegExp) =>
  [...new Set([...text.matchAll(pattern)].map((match) => match[1]))].sort();

test("each manifest explains all that it lists, and a game's lists what the cabinet's does", () => {
  const cabinet = manifestOf('cabinet').element;
  for (const folder of ['cabinet', ...GAMES]) {
    const { modules, element } = manifestOf(folder);
    expect(modules.filter(({ path }) => !existsSync(`${ROOT}packages/${folder}/${path}`))).toEqual(
      [],
    );
    for (const list of LISTS) {
      expect(namesOf(element[list])).toEqual(namesOf(cabinet[list]));
      expect(element[list]!.filter(({ description }) => !description)).toEqual([]);
    }
  }
});

test('a manifest agrees with the real element', async ({ page, embed }) => {
  await embed(GAMES.map((id) => script(id)).join(''));
  for (const id of GAMES) {
    const { tagName, attributes, members } = manifestOf(id).element;
    const real = await page.evaluate((tag) => {
      const element = document.createElement(tag) as ArcadeCabinet;
      const own = Object.getPrototypeOf(element.constructor) as typeof ArcadeCabinet;
      const base = Object.getPrototypeOf(own.prototype);
      return {
        attributes: own.observedAttributes,
        members: [
          ...[own.prototype, base].flatMap((each) => Object.getOwnPropertyNames(each)),
          ...Object.keys(element).filter((key) => key === 'game'),
        ].filter((name) => !(name in base) || base.constructor.elementProperties.has(name)),
      };
    }, tagName!);
    expect(tagName).toBe(`arcade-${id}`);
    expect(namesOf(attributes!.filter(({ fieldName }) => fieldName))).toEqual(
      real.attributes.sort(),
    );
    expect(namesOf(members)).toEqual(real.members.sort());
  }
});

test("the manifest agrees with the cabinet's templates and styles, and with the docs", () => {
  const { element } = manifestOf('cabinet');
  const source = readdirSync(`${ROOT}packages/cabinet/src`, { recursive: true, encoding: 'utf8' })
    .filter((path) => /(?<!\.test|\.fixture|^element)\.ts$/.test(path))
    .map((path) => read(`packages/cabinet/src/${path}`))
    .join('\n');
  expect(namesOf(element.cssProperties)).toEqual(found(source, /(--arcade-[\w-]+)/g));
  expect(namesOf(element.events)).toEqual(found(source, /'(arcade-\w+)': ArcadeEvent/g));
  expect(namesOf(element.slots)).toEqual(found(source, /<slot(?: name=")?(\w*)/g));
  const parts = [
    ...found(source, /part="([\w -]+)"/g).flatMap((names) => names.split(' ')),
    ...found(source, /(?:actionButton|choiceButton|tool)\(\s*'([\w-]+)'/g).map(
      (name) => `${name}-button`,
    ),
  ];
  expect(namesOf(element.cssParts)).toEqual(expect.arrayContaining(parts));

  const docs = read('docs/embedding.md');
  const listed = LISTS.flatMap((list) => namesOf(element[list])).filter(Boolean);
  // A page never touches `game`: a subclass sets it.
  const missing = listed.filter(
    (name) => name !== 'game' && !new RegExp(`\`(slot=")?${name}("|\\(\\))?\``).test(docs),
  );
  expect(missing, 'Names that docs/embedding.md lacks').toEqual([]);
  const firstColumn = found(docs, /^\| `([\w-]+)(?:\(\))?`/gm);
  expect(listed).toEqual(
    expect.arrayContaining([...firstColumn, ...found(docs, /`([\w-]+-button)`/g)]),
  );
});
