import { readFileSync } from 'node:fs';
import { rules as arkanoid } from '@lilypad-arcade/arkanoid/rules';
import { IDLE, playRecord, restoreRun, type Rules } from '@lilypad-arcade/engine';
import { rules as classic } from '@lilypad-arcade/frogger-classic/rules';
import { rules as simple } from '@lilypad-arcade/frogger-simple/rules';
import { expect, test } from 'vitest';

const savesOf = (name: string) =>
  JSON.parse(
    readFileSync(
      new URL(`../../../packages/storage/fixtures/${name}.json`, import.meta.url),
      'utf8',
    ),
  ).saves;

test.each([arkanoid, classic, simple] as Rules[])(
  'a version 1 save of $id opens and plays on',
  (rules) => {
    const { snapshot, score, level, lives } = savesOf('database-v1').find(
      ({ game }) => game === rules.id,
    );
    const run = restoreRun(rules, snapshot);
    expect(run.status).toMatchObject({ score, level, lives, outcome: 'playing' });
    run.step(IDLE);
    expect(run.tick).toBe(snapshot.tick + 1);
  },
);

test('a version 2 save from older rules opens by its snapshot, as its record cannot be played', () => {
  const [{ record, snapshot }] = savesOf('backup-v2');
  expect(() => playRecord(arkanoid, record)).toThrow('This record is of version 1');
  expect(restoreRun(arkanoid, snapshot).snapshot()).toMatchObject({ ...snapshot, version: 2 });
});
