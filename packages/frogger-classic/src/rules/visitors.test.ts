import { describe, expect, test } from 'vitest';
import { emptyScene } from './scene.fixture.js';
import { LURK_TICKS, VISIT_TICKS } from './visitors.js';
import { HOP_TICKS } from './world.js';

/** A hop into a home at once: the row, the home and 59 half seconds. */
const PLAIN_HOME = 650;

describe.each(['arcade', 'single'] as const)('in mode %s', (mode) => {
  test.each([
    [2, 200],
    [3, 0],
  ])('a fly in home 2 makes home %i worth %i more', (home, bonus) => {
    const scene = emptyScene({ mode });
    scene.state.visitor = { kind: 'fly', home: 2, elapsedTicks: 0 };
    scene.hopAtHome(home);
    expect(scene.run.status.score).toBe(PLAIN_HOME + bonus);
    expect(scene.state.visitor === null).toBe(bonus > 0);
  });

  test('bringing the lady frog home from a log scores 200', () => {
    const scene = emptyScene({ mode });
    scene.place(8, 'log', 336, 144, 0, 'lady');
    scene.placeFrog(8, 384);
    scene.wait(1);
    expect(scene.state.lady).toBe('waiting');
    scene.hop('left');
    expect(scene.state.lady).toBe('carried');
    scene.hopAtHome(0);
    expect(scene.run.status.score).toBe(PLAIN_HOME + 200);
    expect(scene.state.lady).toBe('away');
  });

  test.each([
    [LURK_TICKS.from - 1, []],
    [LURK_TICKS.from, ['lurker']],
    [LURK_TICKS.until - 1, ['lurker']],
    [LURK_TICKS.until, []],
  ])('an alligator lurks in a home, after a warning: tick %i gives %j', (tick, deaths) => {
    const scene = emptyScene({ mode });
    scene.state.visitor = { kind: 'alligator', home: 1, elapsedTicks: tick - HOP_TICKS };
    scene.hopAtHome(1);
    expect(scene.deaths()).toEqual(deaths);
    expect(scene.state.homes[1]?.filled).toBe(deaths.length === 0);
  });
});

test('a death loses the lady frog, who comes back only out of sight', () => {
  const scene = emptyScene();
  scene.place(8, 'log', 336, 144, 2, 'lady');
  scene.state.lady = 'carried';
  scene.hop('down');
  scene.wait(190);
  expect(scene.state.lady).toBe('away');
  scene.wait(10);
  expect(scene.state.lady).toBe('waiting');
});

test.each([
  [1, ['fly']],
  [2, ['alligator', 'fly']],
])('on level %i the free homes are visited by %j', (level, kinds) => {
  const scene = emptyScene({ level, startLives: 99 });
  for (const home of [0, 2, 3]) scene.state.homes[home] = { filled: true };
  scene.state.nextVisitTicks = 1;
  const visitors = Array.from({ length: 60 }, () => {
    scene.wait(VISIT_TICKS);
    return scene.state.visitor ?? [];
  }).flat();
  expect(new Set(visitors.map(({ kind }) => kind))).toEqual(new Set(kinds));
  expect(new Set(visitors.map(({ home }) => home))).toEqual(new Set([1, 4]));
});
