import { readFileSync } from 'node:fs';
import { restoreRun } from '@lilypad-arcade/engine';
import { describe, expect, test } from 'vitest';
import { createBot } from '../bot/index.js';
import { rules } from './index.js';
import { play } from './scene.fixture.js';

/** Snapshots that version 1 made, each with what it went on to show when left alone. */
const SAVES = readFileSync(new URL('../../fixtures/snapshots-v1.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

describe.each(SAVES)('a version 1 snapshot of $name', ({ snapshot, sixTicksLater }) => {
  test('opens as it was, with a whole paddle, and moves on as it would have', () => {
    const run = restoreRun(rules, snapshot);
    const { state } = snapshot;
    expect(run.snapshot()).toEqual({
      ...snapshot,
      version: 2,
      state: { ...state, paddle: { ...state.paddle, wear: 0 } },
    });
    play(run, 6);
    expect(run.state).toMatchObject(sixTicksLater);
  });

  test('costs the bot no life in ten seconds, and its round can be finished', () => {
    const run = restoreRun(rules, snapshot);
    const { level, lives } = run.status;
    const bot = createBot();
    const going = () => run.status.outcome === 'playing' && run.status.level === level;
    const playFor = (ticks: number) => {
      while (going() && run.tick < snapshot.tick + ticks) run.step(bot(run.state));
    };
    playFor(600);
    expect(run.status.lives).toBeGreaterThanOrEqual(lives);
    playFor(18_000);
    expect(going()).toBe(false);
    expect(run.status.outcome).not.toBe('lost');
  });
});
