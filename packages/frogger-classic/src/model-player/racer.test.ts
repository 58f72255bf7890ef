import type { Bot } from '@lilypad-arcade/engine';
import { SKILLS } from '@lilypad-arcade/engine/model-player';
import { expect, test } from 'vitest';
import { createBot } from '../bot/index.js';
import type { Action, MatchState } from '../rules/index.js';
import { createMatch } from '../rules/versus/match.fixture.js';
import { createModelPlayer } from './index.js';

function playOut(run: ReturnType<typeof createMatch>, players: Bot<MatchState, Action>[]) {
  while (run.state.outcome === 'playing') run.step(players.map((player) => player(run.state)));
  expect(run.state.decidedBy).toBe('home');
  expect(run.tick / 60).toBeGreaterThanOrEqual(60);
  return run.status.winner;
}

const models = (seed: number, ...names: (keyof typeof SKILLS)[]) =>
  names.map((name, player) =>
    createModelPlayer({ skill: SKILLS[name], seed: seed + player, player }),
  );

test.each([1, 2])('on seed %i, the expert beats the novice from either seat', (seed) => {
  expect(playOut(createMatch(seed), models(seed, 'expert', 'novice'))).toBe(0);
  expect(playOut(createMatch(seed), models(seed, 'novice', 'expert'))).toBe(1);
});

test('two bots play a match out', () => {
  expect(playOut(createMatch(), [createBot(), createBot({ player: 1 })])).toBeOneOf([0, 1]);
});

test('a model that takes a seat in mid-race plays on and wins', () => {
  const run = createMatch(3);
  const players = models(3, 'novice', 'novice');
  while (run.tick < 500) run.step(players.map((player) => player(run.state)));
  expect(playOut(run, models(9, 'novice', 'expert'))).toBe(1);
});
