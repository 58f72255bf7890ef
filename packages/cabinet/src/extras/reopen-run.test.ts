import {
  choiceOption,
  createRun,
  IDLE,
  standardOptions,
  type BaseCue,
  type Rules,
  type StandardOptions,
} from '@lilypad-arcade/engine';
import type { SavedRun } from '@lilypad-arcade/storage';
import { expect, test } from 'vitest';
import { reopenRun } from './reopen-run.js';

type State = { level: number; lives: number; tally: { score: number } };

const rules: Rules<State, string, BaseCue, StandardOptions & { mode: string }> = {
  id: 'count',
  version: 1,
  actions: [],
  options: { ...standardOptions({ levels: 9, lives: 3 }), mode: choiceOption(['calm', 'wild']) },
  create: ({ level, startScore, startLives }) => ({
    level,
    lives: startLives,
    tally: { score: startScore },
  }),
  step: (state) => (state.tally.score += 1),
  status: ({ level, lives, tally }) => ({ level, lives, score: tally.score, outcome: 'playing' }),
};

function saved(): SavedRun {
  const run = createRun(rules, { seed: 7, options: { level: 6, startLives: 2, mode: 'wild' } });
  while (run.tick < 40) run.step(IDLE);
  const about = {
    id: 'a',
    game: 'count',
    mode: 'wild',
    seed: 7,
    kind: 'normal',
    slowed: false,
    date: 0,
  } as const;
  return { ...about, ...run.status, snapshot: run.snapshot() };
}

test('the same rules open the very moment', () => {
  expect(reopenRun(rules, saved())?.snapshot()).toEqual(saved().snapshot);
});

test.each([
  ['changed rules', { ...rules, version: 2 }, saved()],
  ['a lost snapshot', rules, { ...saved(), snapshot: undefined }],
  [
    'a damaged state',
    rules,
    { ...saved(), snapshot: { ...(saved().snapshot as object), state: {} } },
  ],
])('%s give the start of the level, with score and lives', (_, newRules, save) => {
  expect(reopenRun(newRules, save)).toMatchObject({
    tick: 0,
    seed: 7,
    options: { mode: 'wild' },
    status: { level: 6, score: 40, lives: 2 },
  });
});

test('a level and a mode that are gone give the nearest that remain', () => {
  const shorter = { ...rules, version: 2, options: standardOptions({ levels: 4, lives: 3 }) };
  expect(reopenRun(shorter, saved())?.status).toMatchObject({ level: 4, score: 40, lives: 2 });
});
