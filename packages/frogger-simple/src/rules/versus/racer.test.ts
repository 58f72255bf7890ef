import { IDLE } from '@lilypad-arcade/engine';
import { describe, expect, test } from 'vitest';
import type { Action } from '../index.js';
import { place, press, startRace, type Match } from './match.fixture.js';

describe.each([
  [0, 1, -2],
  [1, 0, 2],
] as const)('the frog of seat %i', (player, rival, home) => {
  const jump = (run: Match, ...pressed: Action[]) =>
    player === 0 ? press(run, pressed, []) : press(run, [], pressed);

  test('jumps one cell for each of its own presses', () => {
    const run = startRace();
    jump(run, 'up', 'up', 'down');
    expect(run.state.players[player]).toMatchObject({ column: home, row: 1, facing: 'down' });
    expect(run.state.players[rival]).toMatchObject({ column: -home, row: 0 });
  });

  test('cannot leave the course, nor go back below its island', () => {
    for (const [column, action] of [
      [-4, 'left'],
      [4, 'right'],
      [0, 'down'],
    ] as const) {
      const run = startRace((state) => place(state, player, column, 4));
      jump(run, action);
      expect(run.state.players[player]).toMatchObject({ column, row: 4 });
    }
  });

  test('is sent back to its pad on the last island by a hit, and is dazed for 0.8 seconds', () => {
    const run = startRace((state) => place(state, player, 0, 4));
    jump(run, 'up', 'up', 'up', 'up');
    expect(run.state.players[player]).toMatchObject({ column: home, row: 4, island: 1, hits: 1 });
    for (let tick = 0; tick < 48; tick++) jump(run, 'left');
    expect(run.state.players[player].column).toBe(home);
    jump(run, 'left');
    expect(run.state.players[player].column).toBe(home - 1);
  });

  test('is hit in a lane where it waits, but never on an island', () => {
    const run = startRace();
    jump(run, 'up');
    for (let tick = 0; tick < 600; tick++) run.step(IDLE);
    expect(run.state.players[player]).toMatchObject({ row: 0, hits: 1 });
    expect(run.state.players[rival].hits).toBe(0);
  });

  test('is carried forward when it is more than two islands behind', () => {
    const run = startRace((state) => place(state, rival, -home, 11));
    jump(run, 'left');
    expect(run.state.players[player]).toMatchObject({ row: 0, island: 0 });
    press(run, rival === 0 ? ['up'] : [], rival === 1 ? ['up'] : []);
    expect(run.state.players[player]).toMatchObject({ column: home, row: 4, island: 1, hits: 0 });
  });
});

test('two frogs can share a cell, and one hazard then hits both', () => {
  const run = startRace();
  press(run, ['right', 'right'], ['left', 'left']);
  expect(run.state.players).toMatchObject([{ column: 0 }, { column: 0 }]);
  press(run, ['up'], ['up']);
  expect(run.state.players).toMatchObject([
    { column: -2, hits: 1 },
    { column: 2, hits: 1 },
  ]);
});

test('the course scrolls to the island of the frog behind', () => {
  const run = startRace((state) => {
    place(state, 0, -2, 12);
    place(state, 1, 2, 4);
  });
  for (let tick = 0; tick < 40; tick++) run.step(IDLE);
  expect(run.state.scroll).toBe(4);
});
