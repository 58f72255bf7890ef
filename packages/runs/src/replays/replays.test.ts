import { createRun, hashText, playRecord } from '@lilypad-arcade/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { climb, DAY } from '../climb.fixture.js';
import { packRun, readReplayFile, replayFile, unpackRun } from '../index.js';

const played = createRun(climb, { seed: 7 });
while (played.tick < 4000) {
  played.step({ held: [], pressed: hashText(`${played.tick}`) % 40 ? [] : ['score'] });
}
const RUN = { name: 'Zoë 🐸', record: played.record()!, day: DAY };
const PACKED = packRun(RUN);
const FILE = await replayFile(RUN).text();

const codeOf = async (work) => (async () => work())().catch((error) => error.code);
const sealed = (text) => text + hashText(text).toString(36).padStart(7, '0');

test('a run comes back from its text, which is only letters and digits', () => {
  expect(playRecord(climb, unpackRun(PACKED).record).snapshot()).toEqual(played.snapshot());
  const name = fc.string({ unit: 'binary', maxLength: 20 });
  const commands = fc.string({ unit: fc.constantFrom(...'Z04a-_.~'.split('')) });
  fc.assert(
    fc.property(name, commands, (name, commands) => {
      const run = { name, record: { ...RUN.record, commands } };
      expect(packRun(run)).toMatch(/^[a-z\d]+$/i);
      expect(unpackRun(packRun(run))).toStrictEqual(run);
    }),
    { seed: 1 },
  );
});

test('no score is carried, or read', async () => {
  const boast = { ...RUN, score: 999, record: { ...RUN.record, score: 999 } };
  expect([packRun(boast), await replayFile(boast).text()]).toEqual([PACKED, FILE]);
  expect(await readReplayFile(new Blob([FILE.replace('{', '{"score":9,')]))).toEqual(RUN);
});

test('text that is cut or altered at any place is damaged', async () => {
  for (let at = 0; at < PACKED.length; at++) {
    const [start, rest] = [PACKED.slice(0, at), PACKED.slice(at + 1)];
    for (const text of [start, start + rest, start + (PACKED[at] === 'x' ? 'y' : 'x') + rest]) {
      expect(await codeOf(() => unpackRun(text))).toBe('damaged');
    }
  }
});

test('text of a later format, or beyond the limit, says so', async () => {
  expect(await codeOf(() => unpackRun(sealed('2abc')))).toBe('too-new');
  expect(await codeOf(() => unpackRun('a'.repeat(1_000_001)))).toBe('too-long');
  const record = { ...RUN.record, commands: 'a'.repeat(10_000_000) };
  expect(await codeOf(() => packRun({ ...RUN, record }))).toBe('too-long');
  expect(await codeOf(() => replayFile({ ...RUN, record }))).toBe('too-long');
});

const utf16 = Buffer.from(`\uFEFF${FILE}`, 'utf16le');

test.each([
  ['as it is', FILE],
  ['in UTF-16 LE', utf16],
  ['in UTF-16 BE', Buffer.from(utf16).swap16()],
  ['in Windows-1252', Buffer.from(FILE, 'latin1')],
  ['reformatted', `\uFEFF${JSON.stringify(JSON.parse(FILE), null, 2).replaceAll('\n', '\r\n')}`],
])('a file is read %s', async (_, content) => {
  expect(await readReplayFile(new Blob([content]))).toEqual(RUN);
});

test.each([
  ['empty', '', 'not-a-replay'],
  ['a backup', '{"format":"lilypad-arcade-backup"}', 'not-a-replay'],
  ['cut off', FILE.slice(0, -20), 'damaged'],
  ['without its record', FILE.replace('"record"', '"disc"'), 'damaged'],
  ['newer', FILE.replace('"version":1', '"version":2'), 'too-new'],
  ['over 10 MB', FILE.padEnd(10_000_001), 'too-long'],
])('a file that is %s is refused', async (_, content, code) => {
  expect(await codeOf(() => readReplayFile(new Blob([content])))).toBe(code);
});
