import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { restoreRun } from '@lilypad-arcade/engine';
import { describe, expect, test } from 'vitest';
import { createBot } from '../bot/index.js';
import { rules } from './index.js';
import { wait } from './play.fixture.js';

// Version 1 made these, and noted where each run stood after up to 200 more ticks without a press.
const SAVES = JSON.parse(
  readFileSync(new URL('../../fixtures/snapshots-v1.json', import.meta.url), 'utf8'),
);

describe.each(SAVES)('a version 1 snapshot $situation', ({ snapshot, afterWaiting }) => {
  test('continues at its exact moment, and its traffic moves on as it would have', () => {
    const run = restoreRun(rules, snapshot);
    expect(run.snapshot()).toEqual({ ...snapshot, version: 2 });
    wait(run, afterWaiting.tick - run.tick);
    const hash = createHash('sha256').update(JSON.stringify(run.state)).digest('hex');
    expect(hash).toBe(afterWaiting.hash);
  });

  test('can be played through its level and the next', () => {
    const [run, bot] = [restoreRun(rules, snapshot), createBot()];
    const { level, lives } = run.status;
    for (let tick = 0; tick < 3600 && run.status.level < level + 2; tick++) {
      run.step(bot(run.state));
    }
    expect(run.status).toMatchObject({ level: level + 2, lives });
  });
});
