import { expect, test } from 'vitest';
import { DIRECTION_BINDINGS } from './index.js';
import { setUp } from './page.fixture.js';

const PADDLE = { keys: { fire: ['Space'] }, pointer: true, press: 'fire' };
const FROG = { ...DIRECTION_BINDINGS, tap: 'up' };
const FINGER = { pointerType: 'touch' };

test('the pointer is sent in whole units, and only when it moves', () => {
  const { input, point } = setUp(PADDLE);
  point('pointermove', 10.4, 20.6);
  expect(input.pointer).toEqual({ x: 10, y: 21 });
  expect(input.poll().pointer).toEqual({ x: 10, y: 21 });
  point('pointermove', 10.2, 20.9);
  expect(input.poll()).not.toHaveProperty('pointer');
});

test('a game that does not ask for the pointer never gets it', () => {
  const { input, point } = setUp(FROG);
  point('pointermove', 10, 20);
  expect(input.poll()).not.toHaveProperty('pointer');
});

test.each(['pointerup', 'pointercancel'])('a press is held until %s', (ending) => {
  const { input, point } = setUp(PADDLE);
  point('pointerdown', 5, 5);
  expect(input.poll()).toMatchObject({ held: ['fire'], pressed: ['fire'] });
  point(ending, 900, 900);
  expect(input.poll().held).toEqual([]);
});

test('a finger that came down elsewhere on the page does not steer', () => {
  const { input, point } = setUp(PADDLE);
  point('pointermove', 10, 20, FINGER);
  expect(input.poll()).not.toHaveProperty('pointer');
});

test.each([
  ['left', -40, 5],
  ['right', 40, -5],
  ['up', 5, -40],
  ['down', -5, 40],
])('a swipe %s acts once, before the finger lifts', (action, x, y) => {
  const { input, point } = setUp(FROG);
  point('pointerdown', 0, 0, FINGER);
  point('pointermove', x, y, FINGER);
  expect(input.poll().pressed).toEqual([action]);
  point('pointermove', 2 * x, 2 * y, FINGER);
  point('pointerup', 2 * x, 2 * y, FINGER);
  expect(input.poll().pressed).toEqual([]);
});

test('a shaky tap is a tap, and a cancelled one is nothing', () => {
  const { input, point } = setUp(FROG);
  point('pointerdown', 0, 0, FINGER);
  point('pointermove', 6, 4, FINGER);
  point('pointerup', 6, 4, FINGER);
  point('pointerdown', 0, 0, FINGER);
  point('pointercancel', 0, 0, FINGER);
  expect(input.poll().pressed).toEqual(['up']);
});

test('a finger aims while it is down, and presses as it lifts', () => {
  const { input, point } = setUp(PADDLE);
  point('pointerdown', 5, 5, FINGER);
  point('pointermove', 80, 5, FINGER);
  expect(input.poll()).toEqual({ held: ['fire'], pressed: [], pointer: { x: 80, y: 5 } });
  point('pointerup', 80, 5, FINGER);
  expect(input.poll()).toEqual({ held: [], pressed: ['fire'] });
});
