import { withStorage } from '@lilypad-arcade/storage';
import { expect, test, vi } from 'vitest';
import { lbreakoutLevel } from './files.fixture.js';
import { importFiles, type FileReport } from './import-files.js';
import { tell } from './sentences.js';
import { describeImport, describeTrimmed } from './wording.js';

const POND = [
  lbreakoutLevel('Ann', 'Reeds', 'dd', '+'),
  lbreakoutLevel('Ann', 'Wall', 'EE'),
  lbreakoutLevel('Zoë', 'Fuse', '*a'),
  lbreakoutLevel('Zoë', 'Mist', 'v'),
].join('');
const stored = () => withStorage(({ sets }) => sets.contents('arkanoid'));
const faultOf = (report: FileReport) => report.outcome === 'failed' && tell(report.fault);

test('each file becomes a set, and a bad one stops no other', async () => {
  const done: number[] = [];
  const reports = await importFiles(
    [
      new File([POND], 'Pond.v2'),
      new File(['Level: A\nR?'], 'Bad'),
      new File(['Level: Gate\nRSR'], 'ours.txt'),
    ],
    (count) => done.push(count),
  );
  expect(done).toEqual([1, 2, 3]);
  expect(reports[1].file).toBe('Bad');
  expect(faultOf(reports[1])).toContain('Line 2, column 2');
  expect(describeImport(reports)).toBe(
    'Added 2 sets with 4 levels. Skipped 1 level with nothing to break. 1 file could not be imported.',
  );
  expect(await stored()).toMatchObject([
    { id: 'own', levels: [] },
    { set: { name: 'ours' } },
    {
      set: { name: 'Pond.v2' },
      levels: [{ name: 'Reeds', bonuses: expect.stringMatching(/^E/) }, {}, {}],
    },
  ]);
});

test('an import says where it left out a part of a line', async () => {
  const odd = lbreakoutLevel('Ann', 'n'.repeat(41), 'dQ');
  const reports = await importFiles([new File([POND], 'Pond'), new File([odd], 'Odd')]);
  expect(reports.map(describeTrimmed)).toEqual([
    undefined,
    expect.stringContaining('on 2 lines, first on line 3.'),
  ]);
});

test('the same levels make no second set under any name or line ending, and others do', async () => {
  const reports = await importFiles([
    new File([POND], 'Pond'),
    new File([POND.replaceAll('\n', '\r\n')], 'Copy'),
    new File([POND.replace('+', '-')], 'Pond'),
  ]);
  expect(reports).toMatchObject([
    { outcome: 'added' },
    { outcome: 'known', set: { name: 'Pond' } },
    { outcome: 'added' },
  ]);
  expect(await stored()).toHaveLength(3);
});

test('the original of an edited set is added beside it, once', async () => {
  const file = new File([POND], 'Pond');
  await importFiles([file]);
  const [, { id, levels }] = await stored();
  await withStorage(async (storage) => {
    await storage.levels.put([{ ...levels[0], layout: 'RR' }]);
    await storage.sets.raise('arkanoid', id, { best: 50 });
  });
  expect(await importFiles([file, file])).toMatchObject([
    { outcome: 'added' },
    { outcome: 'known' },
  ]);
  const [, ...sets] = await stored();
  const [edited, original] = sets.sort((first, second) => second.best - first.best);
  expect(edited).toMatchObject({ id, best: 50, levels: [{ layout: 'RR' }, {}, {}] });
  expect(original.levels[0].layout).toBe(levels[0].layout);
  // A backup would make one set of two with the same source.
  expect(edited.set?.source).toBeUndefined();
});

test("without storage, a file fails in a player's words", async () => {
  vi.stubGlobal('indexedDB', undefined);
  const [report] = await importFiles([new File([POND], 'Pond')]);
  expect(faultOf(report)).toBe('The browser does not allow storage here.');
});

test('a dropped folder, which comes as a file that cannot be read, is named as a cause', async () => {
  const folder = new File([], 'levels');
  vi.spyOn(folder, 'arrayBuffer').mockRejectedValue(new DOMException('Raw.', 'NotFoundError'));
  const [report] = await importFiles([folder]);
  expect(faultOf(report)).toContain('It may be a folder');
});
