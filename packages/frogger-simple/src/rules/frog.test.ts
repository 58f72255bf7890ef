import { expect, test } from 'vitest';
import { press, start, startClear, wait } from './play.fixture.js';

test('one press is one jump of exactly a band, at once', () => {
  const run = startClear();
  const places = (['right', 'left', 'up', 'down'] as const).map((action) => {
    press(run, action);
    return [run.state.frog.x, run.state.frog.y, run.state.frog.facing];
  });
  expect(places).toEqual([
    [520, 540, 'right'],
    [400, 540, 'left'],
    [400, 420, 'up'],
    [400, 540, 'down'],
  ]);
});

test('holding does not repeat', () => {
  const run = start();
  run.step({ held: ['left'], pressed: ['left'] });
  for (let tick = 0; tick < 120; tick++) run.step({ held: ['left'], pressed: [] });
  expect(run.state.frog.x).toBe(280);
});

test('several presses in one tick are several jumps, each judged', () => {
  const run = startClear({}, ({ lanes }) => (lanes[1].offset = 0));
  const cues = press(run, 'up', 'up', 'up', 'up');
  expect(cues.map(({ type }) => type)).toEqual(['jump', 'jump', 'hit']);
  expect(run.state).toMatchObject({ endedBy: 'ball', score: 10, frog: { y: 300 } });
});

test('a jump wholly out of the canvas is refused', () => {
  const run = start({ width: 150 });
  for (const action of ['down', 'left', 'right'] as const) {
    expect(press(run, action)).toEqual([{ type: 'refused' }]);
    expect(run.state.frog).toMatchObject({ x: 75, y: 540 });
  }
});

test('a jump partly out of the canvas is allowed', () => {
  const run = start({ width: 170 });
  press(run, 'left');
  expect(run.state.frog.x).toBe(-35);
});

test('reaching the top starts the next level, with one more line and the frog at the bottom', () => {
  const run = startClear();
  press(run, 'up', 'up', 'up', 'right', 'up');
  expect(run.status.level).toBe(2);
  expect(run.state.lanes).toHaveLength(4);
  expect(run.state).toMatchObject({ bandHeight: 100, frog: { x: 400, y: 550 } });
});

test('a new furthest band scores 10, and a crossing 100 times the level', () => {
  const run = startClear({ level: 2, startScore: 5 });
  press(run, 'up', 'up', 'down', 'up');
  expect(run.status.score).toBe(25);
  press(run, 'up', 'up', 'up');
  expect(run.status.score).toBe(55 + 200);
});

test('touching a hazard ends the game and freezes the scene', () => {
  const run = startClear();
  press(run, 'up');
  wait(run, 90);
  expect(run.status).toMatchObject({ outcome: 'lost', lives: 0 });
  const frozen = structuredClone(run.state);
  press(run, 'up');
  expect(run.state).toEqual(frozen);
});

test('with lives to spare, a hit costs one and restarts the crossing', () => {
  const run = startClear({ startLives: 3 }, ({ lanes }) => (lanes[1].offset = 0));
  press(run, 'up', 'up', 'up', 'up');
  expect(run.status).toEqual({ outcome: 'playing', lives: 2, level: 1, score: 10 });
  expect(run.state.frog).toMatchObject({ x: 400, y: 540 });
  press(run, 'up');
  expect(run.status.score).toBe(10);
});
