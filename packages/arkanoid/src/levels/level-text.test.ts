import { expect, test } from 'vitest';
import { ROUNDS } from '../rules/rounds.js';
import { formatLevels, parseLevels, readLevelFile } from './index.js';

const CLEAN = 'Level: Gate\n.RR.\n#SS#\n\nLevel: 蛙 <b>\nWOC\n';
const LEVELS = [
  { name: 'Gate', layout: '.RR.\n#SS#' },
  { name: '蛙 <b>', layout: 'WOC' },
];
const read = (text: string | Uint8Array) => readLevelFile(new Blob([text]));
const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const parted = (space: string) => CLEAN.replace(/^\S+$/gm, (row) => Array.from(row).join(space));

test('levels are written and read back the same', () => {
  expect(formatLevels(LEVELS)).toBe(CLEAN);
  expect(parseLevels(CLEAN)).toEqual(LEVELS);
});

test('the built-in rounds are in the same format', () => {
  const asWritten = ROUNDS.map(({ name, layout }) => `Level: ${name}\n${layout}`).join('\n');
  expect(parseLevels(asWritten)).toEqual(
    ROUNDS.map(({ name, layout }) => ({ name, layout: layout.trim().replaceAll(' ', '') })),
  );
});

test.each(['', 'Level: 2', 'WWW', '# 1'])('the name "%s" survives', (name) => {
  expect(parseLevels(formatLevels([{ name, layout: 'W' }]))).toEqual([{ name, layout: 'W' }]);
});

test.each([
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR', CLEAN.replaceAll('\n', '\r')],
  ['a BOM', `\uFEFF${CLEAN}`],
  ['spaces around lines', CLEAN.replaceAll('\n', ' \t\n  ')],
  ['blank lines everywhere', `\n${CLEAN.replaceAll('\n', '\n\n')}`],
  [
    'other letter case',
    CLEAN.replace('.RR.', '.rR.').replace('SS', 'ss').replaceAll('Level', 'LEVEL'),
  ],
  ['a title', `My levels: the best\n\n${CLEAN}`],
  ['a title spelt in bricks', `Boss\n${CLEAN}`],
  ['a title spelt in newer bricks', `v1.2\n${CLEAN}`],
  ['a rule on top', `=============\n${CLEAN}`],
  ['a title that is a label of another format', `Bricks:\n${CLEAN}`],
  ['numbered levels', CLEAN.replace('Level:', 'Level 1 :')],
  ['no last newline', CLEAN.trim()],
  ['UTF-16 LE', utf16(CLEAN)],
  ['UTF-16 BE', utf16(CLEAN).swap16()],
  ['spaces between cells', parted(' ')],
  ['wide spaces between cells, and a title', `B O S S\n${parted(' \u00A0 ')}`],
  ['tabs between cells', parted('\t')],
  ['tabs between cells and before them', parted('\t').replaceAll('\n', '\n\t')],
  ['tabs between cells and after them', parted('\t').replaceAll('\n', '\t\n')],
  [
    "a spreadsheet's Unicode text",
    utf16(
      'Mine\t\t\t\r\nLevel:\tGate\t\t\r\n\tR\tR\t\r\n#\tS\tS\t#\r\n\t\t\t\r\nLevel: 蛙 <b>\t\t\t\r\nW\tO\tC\t\r\n',
    ),
  ],
])('a file with %s gives the same levels', async (_, text) => {
  expect(await read(text)).toEqual(LEVELS);
});

test.each([
  ['R\t\tR', 'R.R'],
  ['\tR\tR\nR\tR\t', '.RR\nRR.'],
  ['R\tR\n\t\nS\t.', 'RR\n..\nS.'],
  ['\tR\tR\t', '.RR.'],
  ['\tR\t.\t', 'R.'],
  ['R\t\n\tR', 'R.\n.R'],
  ['R R .\nS\tS\t#', 'RR.\nSS#'],
  ['\tR\n\tS', 'R\nS'],
  ['\t\nR\tS', '..\nRS'],
])('the tabbed rows %j are %j', (rows, layout) => {
  expect(parseLevels(`Level: A\n${rows}`)).toEqual([{ name: 'A', layout }]);
});

test.each([
  ['Level: A\n R  . Z', 'Line 2, column 7: "Z" is not a brick'],
  ['Level: A\nR\t\tZ', 'Line 2, column 4: "Z" is not a brick'],
  ['Level: A\nR\t\tR\nR\tR', 'Line 2, column 3: a tab is not a cell'],
  ['Level: A\nR R\nR R R', 'Line 3, column 5: this row has 3 cells'],
  [`Level: A\n${'R '.repeat(27)}`, 'Line 2, column 53: a row has at most 26'],
  ['. R .\nLevel: A\nR', 'Line 1, column 1: a level must begin'],
  ['Level: A\n  .RZ.', 'Line 2, column 5: "Z" is not a brick'],
  ['Level: A\nRR R', 'Line 2, column 3: " " is not a brick'],
  [
    'Level: A\r\nRRR\r\n\r\nRR',
    "Line 4, column 3: this row has 2 cells, but the level's first has 3",
  ],
  ['..R..\nLevel: A\nR', 'Line 1, column 1: a level must begin'],
  ['Levl: A\nRRR', 'Line 2, column 1: a level must begin'],
  ['Level: A\nLevel: B\nR', 'Line 1, column 1: this level has no rows'],
  ['', 'Line 1, column 1: there is no level'],
  [`Level: ${'n'.repeat(41)}\nR`, 'Line 1, column 8: a name has at most 40'],
  [`Level: A\n${'R'.repeat(27)}`, 'Line 2, column 27: a row has at most 26'],
  [`Level: A\n${'R\n'.repeat(19)}`, 'Line 20, column 1: a level has at most 18 rows'],
])('%j is refused with its place', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test('a name in another encoding is refused rather than garbled', async () => {
  await expect(read(Buffer.from('Level: Café\nR', 'latin1'))).rejects.toThrow(
    'Line 1, column 11: this is not UTF-8',
  );
});

test.each([100, 5_000_000])('a picture of %i bytes is said to be no level file', async (size) => {
  const picture = Buffer.alloc(size, '89504e470d0a1a0a0000000d49484452', 'hex');
  await expect(read(picture)).rejects.toThrow('This is not a level file.');
});

test('a stray zero in a level is a fault at its place', async () => {
  await expect(read('Level: A\nR\0')).rejects.toThrow('Line 2, column 2');
});

test('a file that has gone says so', async () => {
  const gone = new Blob([CLEAN]);
  gone.arrayBuffer = () => Promise.reject(new DOMException('Lost', 'NotReadableError'));
  await expect(readLevelFile(gone)).rejects.toThrow('The file cannot be read.');
});

test('1,000 of the largest levels fit; more levels or more bytes are refused', async () => {
  const largest = { name: '🐸'.repeat(40), layout: `${'R'.repeat(26)}\n`.repeat(18) };
  const full = formatLevels(Array(1000).fill(largest));
  expect(await read(full)).toHaveLength(1000);
  expect(await read(utf16(full))).toHaveLength(1000);
  await expect(read(`${full}Level: More\nR`)).rejects.toThrow('at most 1,000 levels');
  await expect(read(CLEAN.padEnd(1_000_001))).rejects.toThrow('1 MB');
});
