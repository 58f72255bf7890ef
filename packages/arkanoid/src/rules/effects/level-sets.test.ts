import { createRun, IDLE, OptionError, restoreRun } from '@lilypad-arcade/engine';
import { ruleChecks } from '@lilypad-arcade/engine/testing';
import { describe, expect, test } from 'vitest';
import { createBot } from '../../bot/index.js';
import { game } from '../../game.js';
import { ALL_BRICKS } from '../content/all-bricks.js';
import { BONUS_KINDS } from '../content/bonuses.js';
import { rules, type Options } from '../index.js';
import { playUntil } from '../scene.fixture.js';
import { EVERYTHING } from './set.fixture.js';

const start = (...rounds: object[]) => createRun(rules, { options: { rounds } as Options });
const PLAIN = { name: 'Plain', layout: 'WS#' };

describe('a set with everything', () => {
  const options = { mode: 'standard', rounds: EVERYTHING } as const;
  for (const [name, check] of ruleChecks(rules, {
    createBot,
    options,
    seeds: [1, 2],
    ticks: 900,
  })) {
    test(name, check);
  }

  test('has every brick and bonus', () => {
    const bricks = start(...EVERYTHING).state.grid.cells.flatMap((brick) => brick ?? []);
    expect(new Set(bricks.map(({ kind }) => kind))).toEqual(new Set(Object.keys(ALL_BRICKS)));
    expect(new Set(bricks.flatMap(({ bonus }) => bonus ?? []))).toEqual(new Set(BONUS_KINDS));
  });

  test("plays in the cabinet's rules only once they have loaded it, and just as in the whole ones", async () => {
    for (const rounds of [null, [{ ...PLAIN, author: 'Me' }]]) {
      expect(game.rules.load!({ rounds })).toBeUndefined();
    }
    expect(() => createRun(game.rules, { options })).toThrow('rules.load');
    await game.rules.load!(options);
    expect(game.rules.load!(options)).toBeUndefined();
    const [late, whole] = [game.rules, rules].map((each) => {
      const run = createRun(each, { options });
      for (let tick = 0; tick < 600; tick++) run.step(IDLE);
      return run.snapshot();
    });
    expect(late).toEqual(whole);
  });
});

test('each round brings its own author and bonuses', () => {
  const run = start(PLAIN, { name: 'Next', author: 'Ada', layout: 'W*', bonuses: '.E' });
  expect(run.state.grid).not.toHaveProperty('top');
  run.state.grid.remaining = 0;
  playUntil(run, 'round');
  expect(run.state.grid).toMatchObject({ author: 'Ada', top: 0, cells: [{}, { bonus: 'E' }] });
});

test('a snapshot holds a set once, and an older one that holds it twice goes on to the end', () => {
  const rounds = [PLAIN, { name: 'The last', layout: 'W' }];
  const snapshot = start(...rounds).snapshot();
  expect(JSON.stringify(snapshot).match(/The last/g)).toHaveLength(1);
  const run = restoreRun(rules, { ...snapshot, state: { ...snapshot.state, rounds } });
  run.state.grid.remaining = 0;
  playUntil(run, 'round');
  expect(run.state.grid.name).toBe('The last');
  run.state.grid.remaining = 0;
  for (let tick = 0; tick < 200; tick++) run.step(IDLE);
  expect(run.status.outcome).toBe('won');
});

test.each([
  [{ author: 'a'.repeat(41) }, 'an author of up to 40 characters'],
  [{ author: 7 }, 'an author of up to 40 characters, not 7'],
  [{ bonuses: ['...'] }, 'bonuses as text'],
  [{ bonuses: null }, 'bonuses as text'],
  [{ bonuses: '... ...' }, 'as many rows of bonuses as of bricks (1), not 2'],
  [{ bonuses: '..' }, '3 cells in row 1 of its bonuses, not 2'],
  [{ bonuses: '.K.' }, 'in row 1 of its bonuses, not "K"'],
  [{ layout: '=@#' }, 'a brick to break'],
])('a round with %j is refused with its cause, first or not', (fault, cause) => {
  const round = { ...PLAIN, ...fault };
  expect(() => start(round)).toThrow(OptionError);
  expect(() => start(round)).toThrow(cause);
  expect(() => start(PLAIN, round)).toThrow('round 2 has');
});

test.each([{ layout: 'WS?' }, { bonuses: '..?' }, { layout: 'WS##' }])(
  'a round that has been played is checked again once it has changed to %j',
  (change) => {
    const round = { ...PLAIN, bonuses: '...' };
    start(PLAIN, round);
    expect(() => start(PLAIN, Object.assign(round, change))).toThrow(OptionError);
  },
);
