import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { exportToFile, findEntries, formatEntries, importFromFile } from '../index.js';
import { afterFile, open, record } from '../server.fixture.js';

const folder = mkdtempSync(join(tmpdir(), 'exports-'));
afterFile(() => rmSync(folder, { recursive: true }));
let files = 0;
const newFile = () => join(folder, `${files++}.jsonl`);
function fileOf(content: string | Buffer) {
  const file = newFile();
  writeFileSync(file, content);
  return file;
}

const HOSTILE = '\x1b[2J\x9b\n\r\u202e\u2066\u2028\x7f';
const entry = (index: number, more = {}) => ({
  id: `id-${String(index).padStart(4, '0')}`,
  player: String(index % 7).repeat(64),
  name: 'Zoë',
  game: 'tally',
  mode: 'calm',
  score: index,
  level: 1,
  date: 1_800_000_000_000 + ((index * 7) % 10),
  fingerprint: String(index).padStart(12, '0'),
  record: record(['score'], index),
  ...more,
});
const HEADER = '{"format":"lilypad-arcade-entries","version":1}';
const textOf = (entries: object[]) =>
  [HEADER, ...[...entries, { count: entries.length }].map((line) => JSON.stringify(line)), ''].join(
    '\n',
  );
/** More than one transaction takes. */
const MANY = Array.from({ length: 2100 }, (_, index) => entry(index));
const WHOLE = textOf(MANY);

test('an export holds all that was imported, and nothing that steers a terminal', async () => {
  const [database, file] = [await open(), newFile()];
  const odd = entry(9999, { day: '2027-03-14', record: { ...record([]), options: { HOSTILE } } });
  const entries = [...MANY, odd];
  const resaved = `\ufeff${textOf(entries).replaceAll('\n', '\r\n\r\n').trimEnd()}`;
  expect(await importFromFile(database, fileOf(resaved))).toEqual({ added: 2101, skipped: 0 });
  expect(await exportToFile(database, file)).toBe(2101);
  const lines = readFileSync(file, 'utf8').trimEnd().split('\n');
  expect(lines.slice(1, -1).map((line) => JSON.parse(line))).toEqual(entries);
  expect(lines.join('')).toMatch(/^[ -~ë]+$/);
  expect(await importFromFile(database, file)).toEqual({ added: 0, skipped: 2101 });
});

test('a bad file changes nothing, however late its fault, and the error names it', async () => {
  const database = await open();
  for (const [content, reason] of [
    ['', 'It is empty'],
    ['id,name\n', 'It is not an export'],
    [WHOLE.replace('"version":1', '"version":2'), '"version" is not 1'],
    [WHOLE.slice(0, WHOLE.indexOf('{"count"')), 'cut off after line 2101'],
    [WHOLE.slice(0, -40), 'Line 2101 is not a JSON object'],
    [WHOLE.replace(/.*id-2099.*\n/, ''), '"count" on line 2101 is not 2099'],
    [WHOLE + WHOLE, 'Line 2103 comes after'],
    [
      textOf([...MANY, entry(1, { name: HOSTILE })]),
      'Line 2102: Entry id-0001 has no valid "name"',
    ],
    [Buffer.from(WHOLE, 'latin1'), 'not UTF-8'],
    [Buffer.alloc(64_000_001, 'a'), 'a line of over'],
  ] as const) {
    await expect(importFromFile(database, fileOf(content))).rejects.toMatchObject({
      added: 0,
      message: expect.stringMatching(`${reason}.* Nothing was added.$`),
    });
  }
  await expect(importFromFile(database, folder)).rejects.toThrow('not a regular file');
  expect((await findEntries(database, { limit: 1 })).total).toBe(0);
});

test('if the database is lost, an import says how far it got, and an export leaves no file', async () => {
  const [database, file] = [await open(), newFile()];
  const importEntries = database.importEntries.bind(database);
  vi.spyOn(database, 'importEntries').mockImplementationOnce((batch) =>
    importEntries(batch).finally(() => database.close()),
  );
  await expect(importFromFile(database, fileOf(WHOLE))).rejects.toMatchObject({
    added: 2000,
    message: expect.stringContaining('At least 2000 of its 2100 entries were added.'),
  });
  await expect(exportToFile(database, file)).rejects.toThrow('The database failed');
  expect(existsSync(file)).toBe(false);
});

test('a search gives the latest entries that fit', async () => {
  const database = await open();
  await database.importEntries([...MANY.slice(0, 10), entry(10, { name: 'Ada', mode: 'wild' })]);
  expect(await findEntries(database, { name: 'OË', limit: 2 })).toMatchObject({
    total: 10,
    entries: [{ score: 7 }, { score: 4 }],
  });
  expect((await findEntries(database, { mode: 'wild', limit: 2 })).entries).toMatchObject([
    { name: 'Ada' },
  ]);
});

test('a listed name is one line of text', () => {
  expect(formatEntries([entry(0, { name: `👩‍🚀${HOSTILE}` })])).toEqual([
    'ID       DATE (UTC)        GAME   MODE  DAILY  SCORE  LEVEL  PLAYER    NAME',
    'id-0000  2027-01-15 08:00  tally  calm  -      0      1      00000000  👩‍🚀' +
      String.raw`\u001b[2J\u009b\u000a\u000d\u202e\u2066\u2028\u007f`,
  ]);
});
