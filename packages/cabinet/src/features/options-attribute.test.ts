import { standardOptions, type Rules } from '@lilypad-arcade/engine';
import { createRunManager } from '@lilypad-arcade/runs';
import { expect, test } from 'vitest';
import { refuseOptionsAttribute } from './options-attribute.js';

const rules: Rules = {
  id: 'idle',
  version: 1,
  actions: [],
  options: standardOptions({ levels: 1, lives: 3 }),
  create: () => ({}),
  step() {},
  status: () => ({ score: 0, level: 1, lives: 1, outcome: 'playing' }),
};

function cabinet(attribute: string | null) {
  const runs = createRunManager({ rules, now: () => 0, randomSeed: () => 1 });
  runs.configure({});
  return {
    runs,
    host: { options: undefined as object | undefined, getAttribute: () => attribute },
  };
}

test.each([false, true])('options as text stop every run (one under way: %s)', (early) => {
  const { runs, host } = cabinet('[object Object]');
  if (early) runs.start();
  refuseOptionsAttribute(host, runs);
  expect([runs.phase, runs.error?.code]).toEqual(['ready', 'bad-option']);
  runs.start();
  expect(runs.phase).toBe('ready');
  expect(String(runs.error?.cause)).toMatch(/"options" must be .*property.*"\[object Object]"/);

  // As React does at its next render.
  host.options = { startLives: 1 };
  runs.configure({ options: host.options });
  runs.start();
  expect([runs.phase, runs.error]).toEqual(['playing', undefined]);
});

test('a game without the attribute plays', () => {
  const { runs, host } = cabinet(null);
  refuseOptionsAttribute(host, runs);
  runs.start();
  expect(runs.phase).toBe('playing');
});
