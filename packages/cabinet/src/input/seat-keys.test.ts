import { SEATS } from '@lilypad-arcade/engine';
import { expect, test } from 'vitest';
import type { Game } from '../game.js';
import { DEFAULT_SETTINGS } from '../settings/values.js';
import { bindingsOf } from './bindings.js';
import { keysOfSeat } from './seat-keys.js';

const gameWith = (keys: Record<string, string[]>, modes?: object[]) =>
  ({ rules: { id: 'own', actions: Object.keys(keys) }, bindings: { keys }, modes }) as Game;
const halves = (game: Game, settings = DEFAULT_SETTINGS) =>
  SEATS.map((seat) => keysOfSeat(game, settings, seat).keys);

test('each seat gets the keys on its half, and twins where it would have none', () => {
  const game = gameWith({
    left: ['ArrowLeft', 'KeyA', 'KeyJ'],
    thrust: ['ArrowUp'],
    fire: ['Space'],
    jump: ['KeyZ', 'KeyM'],
  });
  expect(halves(game)).toEqual([
    { left: ['KeyA'], thrust: ['KeyW'], fire: ['Space'], jump: ['KeyZ'] },
    { left: ['ArrowLeft', 'KeyJ'], thrust: ['ArrowUp'], fire: ['Enter'], jump: ['KeyM'] },
  ]);
});

test("no twin takes another action's key, and Space is left to start matches where it can be", () => {
  const [first] = halves(gameWith({ thrust: ['ArrowUp'], fire: ['Space', 'KeyW'] }));
  expect(first).toEqual({ thrust: [], fire: ['KeyW'] });
});

test("a key that the cabinet has is no seat's, and is listed as a clash", () => {
  const bindings = { own: { keys: { 'cabinet:pause': ['KeyA'] }, buttons: {} } };
  const game = gameWith({ left: ['KeyA', 'KeyQ'] });
  expect(keysOfSeat(game, { ...DEFAULT_SETTINGS, bindings }, 0)).toEqual({
    keys: { left: ['KeyQ'] },
    clashes: [{ seat: 0, action: 'left', code: 'KeyA', cabinetAction: 'cabinet:pause' }],
  });
});

test("a mode's own bindings are rebound apart from the game's", () => {
  const modes = [{ id: 'calm' }, { id: 'wild', bindings: { keys: { left: ['KeyZ'] } } }];
  const game = gameWith({ left: ['KeyA'] }, modes);
  const settings = {
    ...DEFAULT_SETTINGS,
    bindings: { own: { keys: { left: ['KeyB'] }, buttons: {} } },
  };
  expect(['calm', 'wild'].map((mode) => bindingsOf(game, settings, mode).keys.left)).toEqual([
    ['KeyB'],
    ['KeyZ'],
  ]);
});
