import { afterEach, expect, test } from 'vitest';
import {
  activeLocale,
  defineMessage,
  formatDate,
  formatList,
  formatNumber,
  formatPercent,
  inEnglish,
  msg,
  resolveLocale,
  richMsg,
  str,
  translate,
  useLocale,
  type Catalog,
} from '../localize.js';

const ENGLISH = activeLocale();
afterEach(() => useLocale(ENGLISH));

async function speak(tag: string, catalog: Catalog = {}) {
  useLocale((await resolveLocale([tag], [{ [tag]: catalog }]))!);
}

const BRICKS = '{0} {0, plural, one {brick} other {bricks}}';
const bricks = (count: number) => msg(str`${count} {0, plural, one {brick} other {bricks}}`);

test('English picks the form of each plural by its own value', () => {
  expect([0, 1, 2, 1.5].map(bricks)).toEqual(['0 bricks', '1 brick', '2 bricks', '1.5 bricks']);
  expect(
    msg(
      str`${1} {0, plural, one {frog} other {frogs}} on ${3} {1, plural, one {log} other {logs}}`,
    ),
  ).toBe('1 frog on 3 logs');
});

test.each([
  ['pl', '{0, plural, one {a} few {b} many {c} other {d}}', 'c a b c b d'],
  ['fr', '{0, plural, one {a} other {b}}', 'a a b b b a'],
  ['ru', '{0, plural, one {a} other {b}}', 'b a b b b b'],
  ['ja', '個', '個 個 個 個 個 個'],
])(
  '%s has plurals of its own, with "other" for a form that is left out',
  async (tag, to, forms) => {
    await speak(tag, { [BRICKS]: to });
    expect([0, 1, 2, 5, 22, 1.5].map(bricks).join(' ')).toBe(forms);
  },
);

test('a translation reorders values, and adds a plural that English lacks', async () => {
  await speak('es', { '{0} has {1} left': '{1, plural, one {Queda} other {Quedan}} {1} a {0}' });
  expect([1, 2].map((count) => msg(str`${'Ana'} has ${count} left`))).toEqual([
    'Queda 1 a Ana',
    'Quedan 2 a Ana',
  ]);
});

test.each(['{1}', '{1, plural, other {x}}', '$& $1', '}', 'constructor'])(
  "a player's text %s is never read as syntax",
  async (name) => {
    expect(msg(str`${name} has ${2}`)).toBe(`${name} has 2`);
    await speak('de', { '{0} has {1}': '{1} hat {0}' });
    expect(msg(str`${name} has ${2}`)).toBe(`2 hat ${name}`);
    expect(translate(name)).toBe(name);
  },
);

test("a player's text is not translated, but a nested message is", async () => {
  await speak('de', { Frog: 'Frosch', 'Hello, {0}': 'Hallo, {0}' });
  expect(msg(str`Hello, ${'Frog'}`)).toBe('Hallo, Frog');
  expect(msg(str`Hello, ${str`Frog`}`)).toBe('Hallo, Frosch');
});

test('a rich message hands back its templates as they are', async () => {
  const link = { template: true };
  await speak('de', { 'See {0} now': 'Jetzt {0} ansehen' });
  expect(richMsg(str`See ${link} now`)).toEqual(['Jetzt ', link, ' ansehen']);
});

test('a message that is kept follows a change of language, and can still be had in English', async () => {
  const kept = defineMessage(str`${1200} hops`);
  expect(translate(kept)).toBe('1,200 hops');
  await speak('de', { '{0} hops': '{0} Sprünge' });
  expect([translate(kept), inEnglish(kept)]).toEqual(['1.200 Sprünge', '1,200 hops']);
});

test('numbers follow the locale and its region, and digits in a string stay', async () => {
  expect([999, 12_500, 0.5].map((value) => formatNumber(value))).toEqual(['999', '12,500', '0.5']);
  await speak('de');
  expect(msg(str`${12_500.5} with seed ${'12500'}`)).toBe('12.500,5 with seed 12500');
  await speak('en-IN');
  expect(formatNumber(1_234_567)).toBe('12,34,567');
});

test('shares, dates and lists follow the locale', async () => {
  await speak('de');
  expect(formatPercent(0.75)).toMatch(/^75\s%$/);
  expect(formatDate(Date.UTC(2027, 2, 14), { dateStyle: 'long', timeZone: 'UTC' })).toBe(
    '14. März 2027',
  );
  expect(formatList(['A', 'B', 'C'])).toBe('A, B und C');
});

test('right to left, a name is isolated from the sentence around it', async () => {
  await speak('he', { 'Hello, {0}': 'שלום, {0}' });
  expect(msg(str`Hello, ${'Bo!'}`)).toBe('שלום, \u2068Bo!\u2069');
});
