import { createRandom, IDLE, type Bot } from '@lilypad-arcade/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Action, MatchState } from '../index.js';
import { ticksUntilHit } from '../lanes.js';
import { laneAt } from './course.js';
import {
  place,
  playOut,
  press,
  rearranged,
  startMatch,
  startRace,
  waitOutPhase,
} from './match.fixture.js';

const idle = () => IDLE;

function masher(seed: number): Bot<MatchState, Action> {
  const random = createRandom(seed);
  const actions: Action[] = ['up', 'up', 'up', 'left', 'right', 'down'];
  return () => ({ held: [], pressed: random.chance(0.2) ? [random.pick(actions)] : [] });
}

/** Only ever jumps up, between a third and a half of a second after it sees that the way is clear. */
function plodder(player: 0 | 1): Bot<MatchState, Action> {
  const random = createRandom(player);
  let wait = -1;
  return (state) => {
    const { row, column } = state.players[player];
    const lane = laneAt(state, row + 1);
    if (wait < 0 && (!lane || ticksUntilHit(lane, column) > 40)) wait = random.integer(20, 30);
    return { held: [], pressed: wait-- === 0 ? ['up'] : [] };
  };
}

const nearFinish = (state: MatchState) => {
  place(state, 0, -2, 47);
  place(state, 1, 2, 47);
};

test('a crossing opens with a count of three seconds, in which no frog moves', () => {
  const run = startMatch();
  while (run.state.phase === 'count') press(run, ['up'], ['left']);
  expect(run.tick).toBe(180);
  expect(run.state.players).toMatchObject([
    { column: -2, row: 0 },
    { column: 2, row: 0 },
  ]);
});

test('the first frog at the finish wins the crossing, and both start the next afresh', () => {
  const run = startRace(nearFinish);
  press(run, [], ['up']);
  expect(run.state.result).toEqual({ winner: 1, by: 'finish' });
  press(run, ['up'], ['up']);
  waitOutPhase(run);
  expect(run.status).toMatchObject({ score: 1, level: 2, players: [{ score: 0 }, { score: 1 }] });
  expect(run.state).toMatchObject({ phase: 'count', scroll: 0, players: [{ row: 0 }, { row: 0 }] });
});

test('a third crossing wins the match, once its result has been shown', () => {
  const run = startRace((state) => {
    nearFinish(state);
    for (const racer of state.players) racer.crossings = 2;
  });
  press(run, ['up']);
  expect(run.status.outcome).toBe('playing');
  expect(run.status).not.toHaveProperty('winner');
  waitOutPhase(run);
  expect(run.status).toMatchObject({ outcome: 'won', winner: 0, score: 5 });
});

test.each([0, 1] as const)('after 42 seconds, seat %i wins by being in front', (winner) => {
  const run = startRace((state) => place(state, winner, 0, 4));
  waitOutPhase(run);
  expect(run.tick).toBe(45 * 60);
  expect(run.state.result).toEqual({ winner, by: 'lead' });
});

test.each([0, 1] as const)('seat %i wins a dead heat with fewer hits', (winner) => {
  const run = startRace((state) => {
    nearFinish(state);
    state.players[1 - winner].hits = 1;
  });
  press(run, ['up'], ['up']);
  expect(run.state.result).toEqual({ winner, by: 'hits' });
});

test('a dead heat with equal hits is tossed for, evenly', () => {
  const results = Array.from({ length: 100 }, (_, seed) => {
    const run = startRace(nearFinish, seed);
    press(run, ['up'], ['up']);
    return run.state.result!;
  });
  expect(results.every(({ by }) => by === 'toss')).toBe(true);
  expect(Math.abs(results.filter(({ winner }) => winner === 0).length - 50)).toBeLessThan(15);
});

test('both home columns meet every hazard at the same moment', () => {
  for (const lane of [1, 2, 3].flatMap((seed) => startMatch(seed).state.stretches.flat())) {
    expect(ticksUntilHit(lane, -2)).toBeCloseTo(ticksUntilHit(lane, 2), 9);
  }
});

test('in a mirror, with the seats swapped, a race goes the same way', () => {
  const MIRRORED = { up: 'up', down: 'down', left: 'right', right: 'left' } as const;
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const run = startMatch(seed);
      const mirror = rearranged(run, ({ stretches }) => {
        for (const lane of stretches.flat())
          Object.assign(lane, { speed: -lane.speed, offset: -lane.offset });
      });
      const play = masher(seed);
      while (!run.state.result) {
        const [first, second] = [[...play(run.state).pressed], [...play(run.state).pressed]];
        press(run, first, second);
        press(
          mirror,
          second.map((action) => MIRRORED[action]),
          first.map((action) => MIRRORED[action]),
        );
      }
      expect(mirror.state.players.toReversed()).toMatchObject(
        run.state.players.map(({ column, row, hits }) => ({ column: 0 - column, row, hits })),
      );
      if (run.state.result.by !== 'toss')
        expect(mirror.state.result?.winner).toBe(1 - run.state.result.winner);
    }),
    { seed: 1, numRuns: 8 },
  );
});

test('no size of world, and no resize, changes anything else in a match', () => {
  const [steady, resized] = [startMatch(), startMatch(1, { width: 320, height: 788 })];
  const [play, random] = [masher(1), createRandom(2)];
  while (steady.tick < 3000) {
    const [first, second] = [play(steady.state), play(steady.state)];
    const size = { width: random.integer(1, 4000), height: random.integer(1, 4000) };
    steady.step([first, second]);
    resized.step([{ ...first, size }, second]);
    if (steady.tick % 500 === 0) expect(resized.state).toEqual({ ...steady.state, ...size });
  }
});

test.each([
  ['idle players', () => [idle, idle]],
  ['random presses', (seed: number) => [masher(seed), masher(seed + 10)]],
])('%s have a winner within four minutes', (_, players) => {
  const ends = [1, 2, 3, 4, 5, 6].map((seed) => playOut(startMatch(seed), players(seed)));
  expect(ends.some(({ level }) => level === 5)).toBe(true);
  for (const { outcome, seconds } of ends) {
    expect(outcome).toBe('won');
    expect(seconds).toBeLessThanOrEqual(240);
  }
});

test('a slow player who only jumps up reaches the finish, and beats random presses', () => {
  for (const seed of [1, 2, 3, 4]) {
    const run = startMatch(seed);
    expect(playOut(run, [plodder(0), masher(seed)])).toMatchObject({ winner: 0, level: 3 });
    expect(run.state.result?.by).toBe('finish');
  }
});

test('a head start means nothing in a match', () => {
  expect(startMatch(1, { level: 9, startScore: 500, startLives: 7 }).state).toEqual(
    startMatch().state,
  );
});
