import { createRun } from '@lilypad-arcade/engine';
import { expect, test } from 'vitest';
import { rules } from './index.js';
import { emptyScene, press } from './scene.fixture.js';
import { HOP_TICKS, LANE_WIDTH, rowY, WORLD } from './world.js';

test('the frog spawns on the bottom stage, and the first press hops on its own tick', () => {
  const run = createRun(rules);
  expect(run.state.frog).toMatchObject({ x: WORLD.width / 2, y: rowY(0) });
  expect(run.step(press('up'))).toEqual([{ type: 'hop' }]);
  expect(run.state.frog.y).toBeLessThan(rowY(0));
});

test.each([
  ['up', 0, -1],
  ['down', 0, 1],
  ['left', -1, 0],
  ['right', 1, 0],
] as const)("a hop %s moves one lane's width from where the frog is, over ticks", (way, x, y) => {
  const scene = emptyScene();
  const end = { x: 301.5 + x * LANE_WIDTH, y: rowY(3) + y * LANE_WIDTH };
  scene.placeFrog(3, 301.5);
  scene.press(way);
  scene.wait(HOP_TICKS - 2);
  expect(scene.state.frog).not.toMatchObject(end);
  scene.wait(1);
  expect(scene.state.frog).toMatchObject({ ...end, facing: way });
});

test('the frog rides a floating thing that it touches, and moves with it', () => {
  for (const kind of ['log', 'turtles', 'alligator'] as const) {
    const scene = emptyScene();
    scene.place(8, kind, 300, 96, -1.5);
    scene.placeFrog(8, 354);
    scene.wait(100);
    expect(scene.state.frog.x).toBe(204);
    expect(scene.deaths()).toEqual([]);
  }
});

test('nothing carries the frog during a hop', () => {
  const scene = emptyScene();
  scene.place(8, 'log', 336, 288, 2);
  scene.placeFrog(8, 336);
  scene.hop('left');
  expect(scene.state.frog.x).toBe(336 - LANE_WIDTH);
});

test('one press during a hop, the latest, is kept for the landing', () => {
  const scene = emptyScene();
  scene.press('up');
  scene.press('left');
  scene.press('right');
  scene.wait(2 * HOP_TICKS - 3);
  expect(scene.state.frog).toMatchObject({ x: 384, y: rowY(1) });
  scene.wait(30);
  expect(scene.state.frog).toMatchObject({ x: 384, y: rowY(1) });
});

test('two presses in one tick are two hops, and holding a key is none', () => {
  const scene = emptyScene();
  scene.press('up', 'up');
  for (let tick = 0; tick < 60; tick++) scene.run.step({ held: ['up'], pressed: [] });
  expect(scene.state.frog.y).toBe(rowY(2));
});

test('presses around a death do not move the next frog', () => {
  const scene = emptyScene();
  scene.press('down', 'up');
  scene.wait(HOP_TICKS);
  scene.press('up');
  scene.waitOutInterlude();
  scene.wait(20);
  expect(scene.deaths()).toEqual(['edge']);
  expect(scene.state.frog.y).toBe(rowY(0));
});
