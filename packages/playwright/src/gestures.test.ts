import { IDLE } from '@lilypad-arcade/engine';
import { expect, test } from 'vitest';
import { GesturePlanner } from './gestures.js';

const keys = { left: ['KeyA'], fire: ['ControlLeft', 'KeyA', 'Space'] };
const down = (key: string) => ({ type: 'down', key });
const up = (key: string) => ({ type: 'up', key });

test('a held key goes down once, which is a press, and up when it is let go', () => {
  const planner = new GesturePlanner({ keys });
  expect(planner.next({ held: ['left'], pressed: [] })).toEqual({
    gestures: [down('KeyA')],
    command: { held: ['left'], pressed: ['left'] },
  });
  expect(planner.next({ held: ['left'], pressed: [] }).gestures).toEqual([]);
  expect(planner.next({ held: ['left'], pressed: ['left'] }).gestures).toEqual([
    up('KeyA'),
    down('KeyA'),
  ]);
  expect(planner.next(IDLE).gestures).toEqual([up('KeyA')]);
});

test("a press uses neither a shortcut's key nor one that another action takes first", () => {
  const { gestures } = new GesturePlanner({ keys }).next({ held: [], pressed: ['fire', 'fire'] });
  expect(gestures).toEqual([down('Space'), up('Space'), down('Space'), up('Space')]);
});

test('a pointer is sent in whole units, and only when it moves', () => {
  const planner = new GesturePlanner({ keys, pointer: true });
  expect(planner.next({ ...IDLE, pointer: { x: 1.4, y: 2 } }).command.pointer).toEqual({
    x: 1,
    y: 2,
  });
  expect(planner.next({ ...IDLE, pointer: { x: 0.9, y: 2 } })).toEqual({
    gestures: [],
    command: IDLE,
  });
});

test.each([
  [{ pressed: ['jump'] }, '"jump", which has no key'],
  [{ stick: { x: 50, y: 0 } }, 'tilts a stick'],
  [{ pointer: { x: 1, y: 1 } }, 'have no `pointer`'],
])('%j is refused by name', (command, message) => {
  expect(() => new GesturePlanner({ keys }).next({ ...IDLE, ...command })).toThrow(message);
});
