import { DIRECTION_BINDINGS } from '@lilypad-arcade/input';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../settings/values.js';
import { padHand, padLayout } from './pad-layout.js';

const keys = { port: ['ArrowLeft'], thrust: ['ArrowUp'], fire: ['Space'] };
const gameWith = (bindings) => ({ bindings, rules: { actions: Object.keys(bindings.keys) } });

test.each([
  ['keys alone', { keys }, 'touch', 'left'],
  ['keys alone', { keys }, 'keyboard', 'off'],
  ['a gesture for only one action', { keys, press: 'fire' }, 'touch', 'left'],
  ['a pointer', { keys, pointer: true }, 'touch', 'off'],
  ['a pointer, and a wish for the pad', { keys, pointer: true, pad: true }, 'touch', 'left'],
  ['a gesture for every action', DIRECTION_BINDINGS, 'touch', 'off'],
])('with %s (%#), the pad of a player who has not chosen one', (_, bindings, device, hand) => {
  expect(padHand(gameWith(bindings), DEFAULT_SETTINGS, device)).toBe(hand);
  const chosen = { ...DEFAULT_SETTINGS, touchPad: 'right' };
  expect(padHand(gameWith(bindings), chosen, device)).toBe('right');
});

test('the arrows follow the D-pad, or the arrow keys of a game that has no buttons', () => {
  expect(padLayout(gameWith({ keys, buttons: { port: [14], thrust: [1] } }))).toEqual({
    arrows: [{ direction: 'left', action: 'port' }],
    others: ['thrust', 'fire'],
  });
  expect(padLayout(gameWith({ keys })).others).toEqual(['fire']);
});
