import { expect, test } from 'vitest';
import { formatLevels, parseLevels, readLevelFile, readLevelSet } from './index.js';

const CLEAN = 'Level: Mine\nAuthor: Zoë\n*!=@\nVH1K\nBonuses:\n.X5.\n....\n\nLevel: Plain\nRRRR\n';
const LEVELS = [
  { name: 'Mine', author: 'Zoë', layout: '*!=@\nVH1K', bonuses: '.X5.\n....' },
  { name: 'Plain', layout: 'RRRR' },
];
const parted = (space: string) => CLEAN.replace(/^\S{4}$/gm, (row) => Array.from(row).join(space));

test('the author, newer bricks and bonuses are written and read back the same', () => {
  expect(formatLevels(LEVELS)).toBe(CLEAN);
  expect(parseLevels(CLEAN)).toStrictEqual(LEVELS);
});

test('an empty author is none, but empty bonuses are kept, as they stop random capsules', () => {
  const text = formatLevels([{ name: 'A', author: ' ', layout: 'W', bonuses: '.' }]);
  expect(text).toBe('Level: A\nW\nBonuses:\n.\n');
  expect(parseLevels(text.replace('\n', '\nAuthor:\n'))).toStrictEqual([
    { name: 'A', layout: 'W', bonuses: '.' },
  ]);
});

test.each([
  ['blank lines and spaces everywhere', CLEAN.replaceAll('\n', ' \r\n\r\n  ')],
  ['other letter case', CLEAN.replace(/VH1K|X5|Author|Bonuses/g, (text) => text.toLowerCase())],
  ['spaces between cells', parted(' ')],
  ['tabs between cells', parted('\t')],
  ["a spreadsheet's empty cells", parted('\t').replaceAll('.', '').replaceAll(': ', ':\t')],
  ['a margin in a spreadsheet', parted('\t').replaceAll('.', '').replace(/^.+$/gm, '\t$&')],
  ['a wider spreadsheet', parted('\t').replaceAll('.', '').replaceAll('\n', '\t\t\n')],
])('text with %s gives the same levels', (_, text) => {
  expect(parseLevels(text)).toEqual(LEVELS);
});

test.each([
  ['R\t\tR\nS\tS\tS\nBonuses:\t\t\n\t\t\n\tE\t', '...\n.E.'],
  ['R\tR\nBonuses:\t', '..'],
])('the bonuses in the spreadsheet %j are %j', (rows, bonuses) => {
  expect(parseLevels(`Level: A\n${rows}`)[0]?.bonuses).toBe(bonuses);
});

test.each([
  ['RR\nBonuses:\n.K', 'Line 4, column 2: "K" is not a bonus'],
  ['RR\nBonuses:\nE', 'Line 4, column 2: this row has 1 cell,'],
  ['RR\nRR\nBonuses:\nE.', 'Line 4, column 1: the bonuses must have as many rows'],
  ['R\tR\nR\tR\nBonuses:\nE\t.', 'Line 4, column 1: the bonuses must have as many rows'],
  ['RR\nBonuses:', 'Line 3, column 1: the bonuses must have as many rows'],
  ['RR\nBonuses:\nE.\n..', 'Line 5, column 1: this row of bonuses has no row of bricks'],
  ['R\tR\t\nBonuses:\n\t\tE', 'Line 4, column 3: this bonus is outside'],
  ['Bonuses:\nE', 'Line 1, column 1: this level has no rows'],
  ['RR\nAuthor: Ann', 'Line 3, column 1: a level has one author'],
  [`Author: ${'a'.repeat(41)}\nR`, 'Line 2, column 9: a name has at most 40'],
  ['Rı', 'Line 2, column 2: "ı" is not a brick'],
])('%j is refused with its place', (rows, message) => {
  expect(() => parseLevels(`Level: A\n${rows}`)).toThrow(message);
});

test('a level with nothing to break is skipped for play, and kept for editing', async () => {
  const file = new Blob([`${CLEAN}Level: Draft\n.#`]);
  expect(await readLevelSet(file)).toEqual({
    rounds: LEVELS,
    skipped: 1,
    trimmedLines: [],
    format: 'lilypad',
  });
  expect((await readLevelSet(file, { keepDrafts: true })).rounds).toHaveLength(3);
});

test('1,000 of the largest levels fit, with authors and bonuses', async () => {
  const [name, layout] = ['🐸'.repeat(40), `${'R'.repeat(26)}\n`.repeat(18)];
  const full = formatLevels(Array(1000).fill({ name, author: name, layout, bonuses: layout }));
  const file = new Blob([Buffer.from(`\uFEFF${full}`, 'utf16le')]);
  expect(await readLevelFile(file)).toHaveLength(1000);
});
