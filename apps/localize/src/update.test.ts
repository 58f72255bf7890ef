import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { Project } from './project.js';
import { update } from './update.js';

const ROOT = fileURLToPath(new URL('../../../', import.meta.url));
const IMPORT = `import { msg, richMsg, str } from ${JSON.stringify(`${ROOT}packages/cabinet/src/localize.js`)};`;
const BRICKS = 'msg(str`${n} {0, plural, one {brick} other {bricks}} in ${name}`)';
const [X0, X1, X2] = [0, 1, 2].map((id) => `<x id="${id}" equiv-text="\${value}"/>`);

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'messages-'));
  setLanguages('pl');
});
afterEach(() => rmSync(folder, { recursive: true }));

const read = (path: string) => readFileSync(join(folder, path), 'utf8');
const open = () => new Project(join(folder, 'lit-localize.json'));
const run = async () => update(open());

function write(path: string, text: string) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

function setLanguages(...targetLocales: string[]) {
  const config = JSON.parse(readFileSync(`${ROOT}lit-localize.json`, 'utf8'));
  write(
    'lit-localize.json',
    JSON.stringify({ ...config, inputFiles: ['**/words.ts'], targetLocales }),
  );
}

function writeSource(code: string, name = 'game') {
  write(`packages/${name}/src/words.ts`, `${IMPORT}\n${code}`);
}

/** Does as a translator does: runs the command, and gives each message this target. */
async function fillIn(target: string, language = 'pl') {
  await run();
  const path = `translations/${language}.xlf`;
  write(path, read(path).split('</source>').join(`</source><target>${target}</target>`));
}

const shipped = (name = 'game', language = 'pl') =>
  [...read(`packages/${name}/src/locales/${language}.ts`).matchAll(/^ {2}".*?": (".*"),$/gm)].map(
    ([, text]) => JSON.parse(text),
  );

test('a language is added by its tag, a run, its XLIFF file and another run', async () => {
  writeSource(`msg('Play')`);
  await run();
  setLanguages('pl', 'pt-BR');
  await fillIn('Jogar', 'pt-BR');
  await run();
  expect(shipped('game', 'pt-BR')).toEqual(['Jogar']);
  expect(read('packages/game/src/locales/index.ts')).toContain(
    `'pt-BR': () => import('./pt-BR.js')`,
  );

  setLanguages('pt-BR');
  await run();
  expect(readdirSync(join(folder, 'packages/game/src/locales'))).toEqual(['index.ts', 'pt-BR.ts']);
});

test('a package gets the messages that it shows, and a shared one is translated once', async () => {
  writeSource(`msg('Play', { desc: 'A verb' })`);
  writeSource(`msg('Play', { desc: 'On a button' }); msg('Exit')`, 'hall');
  await fillIn('Słowo');
  await run();
  expect([shipped('game').length, shipped('hall').length]).toEqual([1, 2]);
  expect(read('translations/pl.xlf').match(/<source>Play/g)).toHaveLength(1);
  expect(read('translations/pl.xlf')).toContain('>A verb / On a button</note>');
});

test("messages outside a package's src go to its locales too", async () => {
  write('apps/site/words.ts', `${IMPORT} msg('Play')`);
  await fillIn('Graj');
  await run();
  expect(read('apps/site/src/locales/pl.ts')).toContain('"Graj"');
});

test('a second run changes nothing, and a reworded message loses its translation', async () => {
  writeSource(`msg('Play')`);
  await fillIn('Graj');
  await run();
  const before = read('translations/pl.xlf');
  await run();
  expect(read('translations/pl.xlf')).toBe(before);
  writeSource(`msg('Start')`);
  await run();
  expect([open().untranslatedIn('pl'), shipped()]).toEqual([['Start'], []]);
});

test.each(['', ' '])('the target "%s" counts as missing, and is not shipped', async (target) => {
  writeSource(BRICKS);
  await fillIn(target);
  await run();
  expect(open().untranslatedIn('pl')).toHaveLength(1);
  expect(shipped()).toEqual([]);
});

describe('a translation may', () => {
  test.each([
    ['drop a plural', BRICKS, `${X1}に${X0}個`, '{1}に{0}個'],
    [
      'use few and many',
      BRICKS,
      `${X0} {0, plural, one {cegła} few {cegły} many {cegieł} other {cegły}} w ${X1}`,
      '{0} {0, plural, one {cegła} few {cegły} many {cegieł} other {cegły}} w {1}',
    ],
    [
      'add a plural',
      'msg(str`${n} left`)',
      `{0, plural, one {Został} other {Zostało}} ${X0}`,
      '{0, plural, one {Został} other {Zostało}} {0}',
    ],
    [
      'move values that share a placeholder',
      'msg(str`${a} ${b} of ${c}`)',
      `${X1}: ${X0}`,
      '{2}: {0} {1}',
    ],
    [
      'move a value that holds values itself',
      'richMsg(str`See ${html`<a>${a} ${b}</a>`} or ${c}`)',
      `${X1} lub ${X0}`,
      '{1} lub {0}',
    ],
    ['keep the braces of its source', `msg('A { is open')`, 'Otwarty {', 'Otwarty {'],
  ])('%s', async (_, source, target, pattern) => {
    writeSource(source);
    await fillIn(target);
    await run();
    expect(shipped()).toEqual([pattern]);
  });
});

describe('a translation is refused, by its language and its English, if it', () => {
  const plural = (text: string) => `${X0} ${text} w ${X1}`;
  test.each([
    ['lacks a placeholder', `${X0} cegieł`, 'placeholders are {0}, but'],
    ['has a placeholder twice', `${X0} i ${X0} w ${X1}`, 'placeholders are {0}, {0}, {1}, but'],
    ['has an unknown placeholder', `${X0} w ${X1}, ${X2}`, 'placeholders are {0}, {1}, {?}, but'],
    ['types a value that is not there', plural('{2}'), 'placeholders are {0}, {1}, {2}, but'],
    ['leaves a plural open', plural('{0, plural, one {a} other {b}'), 'malformed'],
    ['misspells "plural"', plural('{0, plurał, one {a} other {b}}'), 'malformed'],
    ['has a plural with no forms', plural('{0, plural,}'), 'malformed'],
    ['has a placeholder in a form', `{0, plural, other {${X0} b}} w ${X1}`, 'malformed'],
    ['has a placeholder as a form', `{0, plural, other ${X0}} w ${X1}`, 'malformed'],
    ['has # in a form', plural('{0, plural, other {# b}}'), 'malformed'],
    ['has an exact form', plural('{0, plural, =0 {a} other {b}}'), 'malformed'],
    ['has an unknown form', plural('{0, plural, jeden {a} other {b}}'), 'the form "jeden"'],
    ['has a form twice', plural('{0, plural, one {a} one {b} other {c}}'), 'same form twice'],
    ['lacks "other"', plural('{0, plural, one {a} many {b}}'), 'lacks the form "other"'],
    ['counts a value that is not there', plural('{2, plural, other {b}}'), 'counts value 2'],
  ])('%s', async (_, target, reason) => {
    writeSource(BRICKS);
    await fillIn(target);
    const refusal = run();
    await expect(refusal).rejects.toThrow(
      'pl: "{0} {0, plural, one {brick} other {bricks}} in {1}"',
    );
    await expect(refusal).rejects.toThrow(reason);
    expect(shipped()).toEqual([]);
  });
});

test.each([
  ['msg(str`${n} {0, plural, one {brick}}`)', /^en: .* lacks the form "other"/],
  ['msg(str`${n} {0, plural, other {bricks}`)', /^en: .* malformed/],
  ['msg(`Level ${n}`)', /str tag/],
])('the source %s is refused', async (source, reason) => {
  writeSource(source);
  await expect(run()).rejects.toThrow(reason);
  expect(existsSync(join(folder, 'translations'))).toBe(false);
});

test('one id for two texts is refused', async () => {
  writeSource(`msg('Play', { id: 'go' })`);
  writeSource(`msg('Start', { id: 'go' })`, 'hall');
  await expect(run()).rejects.toThrow('"go" names both "Play" and "Start"');
});

test("a copy of another language's file is refused", async () => {
  writeSource(`msg('Play')`);
  await run();
  setLanguages('pl', 'cs');
  write('translations/cs.xlf', read('translations/pl.xlf'));
  await expect(run()).rejects.toThrow('cs.xlf: Its target-language is "pl"');
});
