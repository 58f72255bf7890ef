import { IDLE } from '@lilypad-arcade/engine';
import { SKILLS } from '@lilypad-arcade/engine/model-player';
import { expect, test } from 'vitest';
import { place, playOut, startMatch, startRace } from '../rules/versus/match.fixture.js';
import { createModelPlayer } from './index.js';

const { novice, expert } = SKILLS;

test.each([0, 1])('the expert beats the novice from seat %i, in one to four minutes', (seat) => {
  for (const seed of [1, 2, 3, 4]) {
    const players = [0, 1].map((player) =>
      createModelPlayer({
        skill: player === seat ? expert : novice,
        seed: 2 * seed + player,
        player,
      }),
    );
    const { winner, seconds } = playOut(startMatch(seed), players);
    expect(winner).toBe(seat);
    expect(seconds).toBeGreaterThan(60);
    expect(seconds).toBeLessThan(240);
  }
});

test('a model that never errs is never hit', () => {
  const skill = { ...novice, timingNoiseMs: 0, aimError: 0 };
  const model = createModelPlayer({ skill, seed: 1 });
  const run = startMatch();
  playOut(run, [
    (state) => {
      expect(state.players[0].hits).toBe(0);
      return model(state);
    },
  ]);
  expect(run.status).toMatchObject({ winner: 0, level: 3 });
});

test.each([-4, 0, 4])(
  'a model takes over a frog that was left in a lane, in column %i',
  (column) => {
    const run = startRace((state) => place(state, 1, column, 6));
    const model = createModelPlayer({ skill: expert, seed: 1, player: 1 });
    while (!run.state.result) run.step([IDLE, model(run.state)]);
    expect(run.state.result).toEqual({ winner: 1, by: 'finish' });
  },
);
