import { expect, test } from 'vitest';
import { image, spriteSheet } from './index.js';

const SIZE = { width: 8, height: 8 };

test("a sheet's index is rounded down, and wraps both ways around the frames that it has", () => {
  const sheet = spriteSheet('sheet.png', { ...SIZE, columns: 2, rows: 2, count: 3 });
  const frames = [0, 1, 2].map((index) => sheet.frame(index));
  const places = [0.9, 1, 3, 5.5, -1].map((index) => frames.indexOf(sheet.frame(index)));
  expect(places).toEqual([0, 1, 0, 2, 2]);
  expect(() => sheet.frame(NaN)).toThrow('"index" must be a finite number');
});

test.each([
  [{ width: 0 }, '"width" must be a number of world units above 0, not 0'],
  [{ height: undefined }, '"height" must be a number of world units above 0, not undefined'],
  [{ columns: 1.5 }, '"columns" must be a whole number from 1 to 4096, not 1.5'],
  [{ count: 3 }, '"count" must be a whole number from 1 to 2, not 3'],
  [{ columns: 100, rows: 100 }, '"count" must be a whole number from 1 to 4096, not 10000'],
])('a sheet with %j is refused', (changes, message) => {
  const setup = { ...SIZE, columns: 2, ...changes } as never;
  expect(() => spriteSheet('sheet.png', setup)).toThrow(message);
});

test('an image that the game has not declared is named when it is painted', () => {
  expect(() => image('ship.png', SIZE).paint({} as never)).toThrow(
    "ship.png has not loaded. Is it among the game's assets?",
  );
});
