import { expect, test } from 'vitest';
import { formatLevels, readLevelFile, readLevelSet } from './index.js';
import { fullGrid, lbreakoutLevel as level } from './lbreakout.fixture.js';

const CLEAN = `Version: 1.00\n${level({ author: 'Zoë' })}${level({ author: '', name: 'Mud' })}`;
const PICTURE = { layout: fullGrid('.RO', '#*1'), bonuses: fullGrid('.E', '..5') };
const LEVELS = [
  { name: 'Reeds', author: 'Zoë', ...PICTURE },
  { name: 'Mud', ...PICTURE },
];
const EMPTY_ROW = '..............\n';
const read = (text: string | Uint8Array) => readLevelFile(new Blob([text]));
const eachRow = (change: (row: string) => string) => CLEAN.replace(/^\S{14}$/gm, change);

test('every brick and bonus becomes ours, and goes on into our own format', async () => {
  const bricks = ['defghijkabcvxy', 'z*!#@EFGHIJKdd', 'dd'];
  const bonus = ['012345+lb<sm*p', 'wg}&j->fdc~W{!', '?'];
  const rounds = await read(level({ bricks, bonus }));
  expect(rounds).toEqual([
    {
      name: 'Reeds',
      author: 'Ann',
      layout: fullGrid('ROGBYPWK123VHI', 'J*!=@#GBYPWKRR', 'RR'),
      bonuses: fullGrid('012345EPBSCMXL', 'WGATJNQFDRHUZO', 'Y'),
    },
  ]);
  expect(await read(formatLevels(rounds))).toEqual(rounds);
});

test.each([
  ['nothing odd', CLEAN],
  ['no version', CLEAN.replace(/.*\n/, '')],
  ['titles on top', `My set\nby me\n\n${CLEAN}`],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR', CLEAN.replaceAll('\n', '\r')],
  ['CRLF converted twice', CLEAN.replaceAll('\n', '\r\r\n')],
  ['a BOM', `\uFEFF${CLEAN}`],
  ['Latin-1', Buffer.from(CLEAN, 'latin1')],
  ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ['no last newline', CLEAN.trim()],
  ['spaces around lines', CLEAN.replaceAll('\n', ' \t\n  ')],
  ['blank lines around grids', CLEAN.replace(/Level:|Bonus:/g, '\n\n$&').replaceAll('s:', 's:\n')],
  ['labels in other case', CLEAN.replaceAll('Bricks', 'BRICKS').replaceAll('Level', 'level')],
  ['long rows', eachRow((row) => `${row}d+ remark`)],
  ['short rows', eachRow((row) => row.replace(/(?<=.)\.+$/, ''))],
  ['spaces for gaps', eachRow((row) => row.replaceAll('.', ' '))],
  ['spaces between cells', eachRow((row) => Array.from(row).join(' '))],
  ['unknown cells', eachRow((row) => row.replace('..', 'Q🐸'))],
  ['dots that a word processor joined', CLEAN.replaceAll('...', '…')],
  ['junk at the end', `${CLEAN}\n-- \nSent from my pond\n\x1A\0`],
  ['empty rows left over', CLEAN + EMPTY_ROW.repeat(2)],
  ['a version between levels', CLEAN.replace('Level:\n\n', '\uFEFFVersion: 2\nLevel:\n\n')],
])('a set with %s gives the same levels', async (_, text) => {
  expect(await read(text)).toEqual(LEVELS);
});

test.each([
  ['', '', { name: '' }],
  ['Ann', '', { name: '', author: 'Ann' }],
  ['Bricks:', 'Level: 2', { name: 'Level: 2', author: 'Bricks:' }],
  ['a'.repeat(99), '🐸'.repeat(41), { name: '🐸'.repeat(40), author: 'a'.repeat(40) }],
])('the author "%s" and the name "%s" are kept', async (author, name, credits) => {
  expect(await read(level({ author, name }))).toEqual([{ ...credits, ...PICTURE }]);
});

test('a set that joins Latin-1 and UTF-8 keeps the accents of both', async () => {
  const mixed = [Buffer.from(level({ author: 'Zoë' }), 'latin1'), level({ author: 'Åsa 蛙' })];
  expect(await readLevelFile(new Blob(mixed))).toMatchObject([
    { author: 'Zoë' },
    { author: 'Åsa 蛙' },
  ]);
});

test('only lines that lose an unknown cell or the end of a name are reported', async () => {
  const whole = level({ name: 'n'.repeat(40), bricks: ['d d', `${'d'.repeat(14)} Q`] });
  const lossy = level({ name: 'n'.repeat(41), bricks: ['d', 'QQ'], bonus: ['Q'] });
  const { trimmedLines } = await readLevelSet(new Blob([whole, lossy]));
  expect(trimmedLines).toEqual([44, 47, 65]);
});

test('a bonus under no brick stays where it is', async () => {
  const [round] = await read(level({ bonus: ['l'] }));
  expect(round?.bonuses).toBe(fullGrid('P'));
});

test('levels with nothing to break are skipped and counted', async () => {
  const walls = level({ bricks: ['E#@'] });
  expect(await readLevelSet(new Blob([CLEAN, walls, level({ bricks: [] })]))).toEqual({
    rounds: LEVELS,
    skipped: 2,
    trimmedLines: [],
    format: 'lbreakout',
  });
  await expect(read(walls)).rejects.toThrow('No level in this file has a brick to break.');
});

test('a last level that is cut off anywhere says so', async () => {
  const last = level();
  for (let length = 'Level:'.length; length < last.length - 1; length++) {
    await expect(read(CLEAN + last.slice(0, length))).rejects.toThrow(
      'Line 84, column 1: the file ends in the middle of this level.',
    );
  }
});

test.each([
  [
    'a row too few',
    CLEAN.replace(EMPTY_ROW, ''),
    'Line 5, column 1: 18 rows must follow this line, not 17',
  ],
  [
    'a row too many',
    CLEAN.replace('Bonus:\n', `$&${EMPTY_ROW}`),
    'Line 24, column 1: 18 rows must follow this line, not 19',
  ],
  ['one line for author and name', CLEAN.replace('Zoë\n', ''), 'Line 2, column 1: two lines'],
  [
    'a misspelt label',
    CLEAN.replace('Level:\n\n', 'Levl:\n\n'),
    'Line 46, column 1: a line with just "Level:"',
  ],
  [
    'a level in our format',
    `${CLEAN}Level: Gate\nRR\n`,
    'Line 84, column 1: a line with just "Level:"',
  ],
  ['one letter case', CLEAN.toUpperCase(), 'Line 2, column 1: this file is all in one letter case'],
  ['too many levels', level().repeat(1001), 'Line 41001, column 1: a set holds at most 1,000'],
  ['too many bytes', CLEAN.padEnd(2_000_001), '2 MB'],
])('a set with %s is refused', async (_, text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test('a level of ours with no name, in cells that both formats have, is still ours', async () => {
  const text = `Version: 1.00\nLevel:\n${fullGrid('gb#')}\nBonus:\n${fullGrid('b')}`;
  expect(await readLevelSet(new Blob([text]))).toEqual({
    rounds: [{ name: '', layout: fullGrid('GB#'), bonuses: fullGrid('B') }],
    skipped: 0,
    trimmedLines: [],
    format: 'lilypad',
  });
});
