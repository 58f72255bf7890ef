import { IDLE } from '@lilypad-arcade/engine';
import { expect, test } from 'vitest';
import { dropBonus, MAX_BALLS } from '../effects/actions.js';
import {
  count,
  cuesOf,
  give,
  picture,
  startHeld,
  strike,
  type SetRun,
} from '../effects/set.fixture.js';
import type { BonusKind } from '../index.js';
import { play, pointAt, shoot } from '../scene.fixture.js';
import { BONUS_KINDS, BONUSES } from './bonuses.js';

const FIRE = { ...IDLE, held: ['fire' as const] };
const entries = (table: object) => Object.entries(table) as [BonusKind, number][];
const times = ({ state }: SetRun) =>
  Object.fromEntries(state.extras.active.map(({ kind, ticksLeft }) => [kind, ticksLeft]));
const falling = ({ state }: SetRun) => state.extras.falling.map(({ kind }) => kind).join('');

function having(...kinds: BonusKind[]) {
  const run = startHeld();
  give(run, ...kinds);
  return run;
}

/** Drops the ball at the paddle's middle, or so far beside it. */
function dropBall(run: SetRun, offset = 0) {
  shoot(run, run.state.paddle.x + offset, 560, 180);
  return cuesOf(run, 20).map(({ type }) => type);
}

test('bricks drop just the bonuses that are placed on them, many at once', () => {
  const run = startHeld('W'.repeat(26), 'E.N5'.padEnd(26, '.'));
  for (let cell = 0; cell < 25; cell++) strike(run, cell);
  expect([falling(run), run.state.capsule]).toEqual(['EN5', null]);
  play(run, 300);
  expect([falling(run), times(run), run.state.paddle.width]).toEqual(['', {}, 84]);
});

test.each(entries([200, 500, 1000, 2000, 5000, 10_000]))('%s scores %i', (kind, points) => {
  expect(having(kind).state.score).toBe(points);
});

test.each(
  entries({
    S: 20,
    C: 20,
    M: 5,
    X: 10,
    L: 5,
    W: 10,
    G: 20,
    A: 20,
    Q: 20,
    F: 1,
    D: 20,
    R: 10,
    H: 20,
    U: 10,
    Z: 20,
  }),
)('%s lasts %i seconds, and a second one adds as much again', (kind, seconds) => {
  const run = having(kind, kind);
  expect(count(cuesOf(run, 2 * seconds * 60 - 1), 'expire')).toBe(0);
  expect(times(run)).toEqual({ [kind]: 1 });
  expect(run.step(IDLE)).toEqual([{ type: 'expire', kind }]);
  expect(run.state.extras.stats).toEqual(having().state.extras.stats);
});

test('longer and shorter add up, within limits', () => {
  const widths = ['E', 'EE', 'EN', 'N', 'E'.repeat(9), 'N'.repeat(9)].map((kinds) => {
    const run = having(...(Array.from(kinds) as BonusKind[]));
    play(run, 40);
    return run.state.paddle.width;
  });
  expect(widths).toEqual([105, 126, 84, 63, 168, 42]);
});

test('P gives a life, and B a ball up to the cap', () => {
  expect(having('P').state.lives).toBe(4);
  expect(having('B').state.balls).toHaveLength(2);
  expect(having(...Array(40).fill('B')).state.balls).toHaveLength(MAX_BALLS);
});

test('slow and top speed set the pace, and the later ends the other', () => {
  const pace = (...kinds: BonusKind[]) => {
    const run = having(...kinds);
    const ball = shoot(run, 100, 400, 0);
    run.step(IDLE);
    return +(400 - ball.y).toFixed(3);
  };
  expect([pace(), pace('S'), pace('Q'), pace('Q', 'S')]).toEqual([5, 3.8, 9, 3.8]);
});

test('a paddle can be long, sticky and armed at once', () => {
  const run = having('E', 'C', 'L');
  expect(count(cuesOf(run, 21, FIRE), 'laser')).toBe(2);
  expect(dropBall(run, 54)).toContain('catch');
  expect(count(cuesOf(having(), 21, FIRE), 'laser')).toBe(0);
});

test('an explosive ball breaks the neighbours of what it breaks', () => {
  const run = startHeld('WWWW WWWW');
  give(run, 'X');
  strike(run, 5);
  play(run, 30);
  expect(picture(run)).toBe('...W ...W');
});

test('a floor saves a ball that the paddle misses', () => {
  expect(dropBall(having('W'), 150)).toEqual(['floor']);
  expect(dropBall(having(), 150)).toEqual(['miss']);
});

test('in a gold shower each brick with no bonus drops 1,000', () => {
  const run = startHeld('WWW', '.N.');
  give(run, 'G');
  strike(run, 0);
  strike(run, 1);
  expect(falling(run)).toBe('2N');
});

test.each([
  ['A', 'E'],
  ['Z', 'N'],
] as const)('under %s the paddle draws only such as %s', (magnet, drawn) => {
  const run = having(magnet);
  for (const kind of ['E', 'N', 'Y'] as const) dropBonus(run.state, kind, { x: 20, y: 300 });
  expect(cuesOf(run, 150)).toMatchObject([{ type: 'bonus', kind: drawn }]);
});

test('T adds 7 seconds to all that is active, and O ends it all', () => {
  const run = having('M', 'D', 'T');
  expect(times(run)).toEqual({ M: 12 * 60, D: 27 * 60 });
  expect(count(give(run, 'O'), 'expire')).toBe(2);
  expect(times(run)).toEqual({});
});

test('a joker collects each falling good bonus twice, and removes the rest', () => {
  const run = startHeld();
  for (const kind of ['1', 'M', 'J', 'D', 'Y'] as const)
    dropBonus(run.state, kind, { x: 20, y: 99 });
  give(run, 'J');
  expect([run.state.score, times(run), falling(run)]).toEqual([1000, { M: 600 }, '']);
});

test('Y turns into any other bonus', () => {
  const kinds = give(startHeld(), ...Array(400).fill('Y')).flatMap((cue) =>
    cue.type === 'bonus' ? cue.kind : [],
  );
  expect(kinds).toHaveLength(800);
  expect(new Set(kinds).size).toBe(BONUS_KINDS.length);
  expect(BONUS_KINDS.filter((kind) => BONUSES[kind].good)).toHaveLength(19);
});

test('a frozen paddle heeds neither keys nor pointer, until it thaws', () => {
  const run = having('F');
  play(run, 59, { ...pointAt(100), held: ['left'] });
  expect(run.state.paddle.x).toBe(260);
  run.step(pointAt(100));
  expect(run.state.paddle.x).toBe(100);
});

test('a vanishing paddle lets balls and bonuses pass while it rests, and is back as it moves', () => {
  const [resting, moved] = [having('H'), having('H')];
  play(resting, 40);
  expect(give(resting, '5')).toEqual([]);
  expect(dropBall(resting)).toEqual(['miss']);
  play(moved, 40);
  moved.step(pointAt(261));
  expect(dropBall(moved)).toEqual(['paddle']);
});

test('under R the same shot at a wall comes back differently', () => {
  const run = having('R');
  const leans = [1, 2, 3, 4].map(() => {
    const ball = shoot(run, 8, 300, -45);
    run.step(IDLE);
    return ball.direction.x;
  });
  expect(new Set(leans).size).toBe(4);
  expect(Math.min(...leans)).toBeGreaterThan(0);
});

test('4 hits in 10 of a weak ball do nothing', () => {
  const run = startHeld('3');
  const brick = Object.assign(run.state.grid.cells[0]!, { strength: 1000 });
  give(run, 'U');
  let duds = 0;
  for (let hit = 0; hit < 500; hit++) {
    run.state.swarm.waitTicks = 0;
    duds += count(strike(run, 0), 'dud');
  }
  expect(duds + brick.damage).toBe(500);
  expect(duds / 500).toBeCloseTo(0.4, 1);
});

test('nothing outlasts a life', () => {
  const run = having('E', 'D', 'M');
  dropBonus(run.state, '5', { x: 20, y: 20 });
  dropBall(run, 150);
  play(run, 70);
  expect([times(run), falling(run), run.state.paddle.width]).toEqual([{}, '', 84]);
});
