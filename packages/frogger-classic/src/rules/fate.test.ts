import { expect, test } from 'vitest';
import { emptyScene } from './scene.fixture.js';
import { FROG_RADIUS, HOMES, HOP_TICKS } from './world.js';

test('the frog dies when it touches a vehicle, even in mid-hop', () => {
  const scene = emptyScene();
  scene.place(1, 'car', 336, 56);
  scene.press('up');
  scene.wait(HOP_TICKS - 3);
  expect(scene.deaths()).toEqual(['vehicle']);
});

test.each([
  [0, []],
  [4, ['vehicle']],
])('a near miss is a miss: a bumper %i units into the body gives %j', (depth, deaths) => {
  const scene = emptyScene();
  scene.place(2, 'car', 336 + 28 + FROG_RADIUS - depth, 56);
  scene.placeFrog(2, 336);
  scene.wait(1);
  expect(scene.deaths()).toEqual(deaths);
});

test('things are smaller than their lanes: nothing hits or carries across a lane', () => {
  const scene = emptyScene();
  for (const row of [2, 4]) scene.place(row, 'truck', 336, 108);
  for (const row of [8, 10]) scene.place(row, 'log', 336, 144);
  scene.placeFrog(3);
  scene.hop('left');
  expect(scene.deaths()).toEqual([]);
  scene.placeFrog(9);
  scene.wait(1);
  expect(scene.deaths()).toEqual(['water']);
});

test('the frog dies when wholly surrounded by water, but only once it has landed', () => {
  const scene = emptyScene();
  scene.place(7, 'log', 336 + 72 + FROG_RADIUS, 144);
  scene.placeFrog(6);
  scene.press('up');
  scene.wait(HOP_TICKS - 2);
  expect(scene.deaths()).toEqual([]);
  scene.wait(1);
  expect(scene.deaths()).toEqual(['water']);
});

test.each([
  ['left', 48, -1],
  ['right', 624, 1],
] as const)('the frog dies at the %s wall, by hopping or by being carried', (side, x, speed) => {
  const hopper = emptyScene();
  hopper.placeFrog(0, x);
  hopper.press(side);
  hopper.wait(HOP_TICKS - 3);
  expect(hopper.deaths()).toEqual(['wall']);

  const rider = emptyScene();
  rider.place(8, 'log', x, 144, speed);
  rider.placeFrog(8, x);
  rider.wait(22);
  expect(rider.deaths()).toEqual([]);
  rider.wait(1);
  expect(rider.deaths()).toEqual(['wall']);
});

test('the frog dies when it hops off the bottom', () => {
  const scene = emptyScene();
  scene.hop('down');
  expect(scene.deaths()).toEqual(['edge']);
});

test.each([0, 1, 2, 3, 4])('home %i takes a frog that it wholly surrounds', (index) => {
  for (const offset of [-21, 0, 21]) {
    const scene = emptyScene();
    scene.hopAtHome(index, offset);
    expect(scene.state.homes.findIndex((home) => home.filled)).toBe(index);
    expect(scene.deaths()).toEqual([]);
  }
});

test.each([-72, -22, 22])('the frog dies on the grass %i units beside a home', (offset) => {
  const scene = emptyScene();
  scene.hopAtHome(2, offset);
  expect(scene.deaths()).toEqual(['grass']);
});

test('a home is at least 1.6 frogs wide', () => {
  for (const home of HOMES) expect(home.width).toBeGreaterThanOrEqual(1.6 * 2 * FROG_RADIUS);
});

test('an occupied home kills, and stays filled', () => {
  const scene = emptyScene();
  scene.hopAtHome(1);
  scene.waitOutInterlude();
  scene.hopAtHome(1);
  expect(scene.deaths()).toEqual(['occupied']);
  expect(scene.state.homes[1]?.filled).toBe(true);
});
