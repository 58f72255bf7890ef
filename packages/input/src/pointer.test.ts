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

const STEERED = {
  ...PADDLE,
  keys: { ...PADDLE.keys, left: ['ArrowLeft'] },
  stick: true,
  pointer: 'steers' as const,
};
const OTHER_FINGER = { pointerType: 'touch', pointerId: 2 };

test('a tap by a second finger presses at once, and does not steer', () => {
  const { input, point } = setUp(PADDLE);
  point('pointerdown', 5, 5, FINGER);
  point('pointermove', 80, 5, FINGER);
  input.poll();
  point('pointerdown', 400, 5, OTHER_FINGER);
  expect(input.poll()).toEqual({ held: ['fire'], pressed: ['fire'] });
  point('pointermove', 340, 5, OTHER_FINGER);
  point('pointerup', 340, 5, OTHER_FINGER);
  expect(input.poll()).toEqual({ held: ['fire'], pressed: [] });
  point('pointermove', 82, 5, FINGER);
  expect(input.poll().pointer).toEqual({ x: 82, y: 5 });
});

test.each(['rests', 'has lifted'])(
  'a second finger steers once dragged, if the first %s',
  (first) => {
    const { input, point } = setUp(PADDLE);
    point('pointerdown', 5, 5, FINGER);
    point('pointerdown', 400, 5, OTHER_FINGER);
    if (first === 'has lifted') point('pointerup', 5, 5, FINGER);
    input.poll();
    point('pointermove', 403, 5, OTHER_FINGER);
    expect(input.poll()).not.toHaveProperty('pointer');
    point('pointermove', 360, 5, OTHER_FINGER);
    point('pointermove', 6, 6, FINGER);
    expect(input.poll().pointer).toEqual({ x: 360, y: 5 });
  },
);

test.each<[string, (page: ReturnType<typeof setUp>) => void]>([
  ['a key', ({ down }) => down('ArrowLeft')],
  ['a gamepad button', ({ input }) => input.press('button 14', 'left')],
  ['a stick', ({ input }) => input.tilt({ x: 50, y: 0 })],
  ['a finger', ({ point }) => point('pointerdown', 5, 5, OTHER_FINGER)],
  [
    'a pause',
    ({ input, point }) => {
      input.enabled = false;
      point('pointermove', 100, 5);
      point('pointermove', 400, 5);
      input.enabled = true;
    },
  ],
])('after %s, a nudge of the mouse does not steer, but a clear move does', (_, steer) => {
  const page = setUp(STEERED);
  const { input, point } = page;
  point('pointermove', 400, 5);
  steer(page);
  input.poll();
  point('pointermove', 408, 5);
  expect(input.poll()).not.toHaveProperty('pointer');
  point('pointermove', 430, 5);
  expect(input.poll().pointer).toEqual({ x: 430, y: 5 });
  point('pointermove', 431, 5);
  expect(input.poll().pointer).toEqual({ x: 431, y: 5 });
});

test('a mouse that has not been seen to move does not take over from keys, until it clicks', () => {
  const { input, point, down } = setUp(STEERED);
  down('ArrowLeft');
  point('pointermove', 400, 5);
  expect(input.poll()).not.toHaveProperty('pointer');
  point('pointerdown', 400, 5);
  expect(input.poll().pointer).toEqual({ x: 400, y: 5 });
});

test.each([
  ['fires', STEERED, 'Space'],
  ['walks, in a game that aims with the mouse', { ...STEERED, pointer: true }, 'ArrowLeft'],
])('the mouse goes on steering after a key that %s', (_, bindings, key) => {
  const { input, point, down } = setUp(bindings);
  point('pointermove', 400, 5);
  down(key);
  point('pointermove', 401, 5);
  expect(input.poll().pointer).toEqual({ x: 401, y: 5 });
});

test('a mouse that leaves the frame is followed to where it went', () => {
  const { input, point } = setUp(PADDLE);
  point('pointermove', 200, 5);
  point('pointerout', -150, 5, { relatedTarget: null });
  expect(input.poll().pointer).toEqual({ x: -150, y: 5 });
});

test('a finger whose end never arrived does not keep the next from steering', () => {
  const { input, point } = setUp(PADDLE);
  point('pointerdown', 5, 5, FINGER);
  point('pointermove', 80, 5, FINGER);
  point('pointerdown', 300, 5, { ...OTHER_FINGER, isPrimary: true });
  expect(input.poll().pointer).toEqual({ x: 300, y: 5 });
});
