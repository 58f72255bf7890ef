import { expect, test } from 'vitest';
import { namesFor } from './names.js';

test.each([
  ['moon-patrol', 'moon-patrol', 'Moon Patrol'],
  ["Zoe\u0308's 2nd_game (copy)", 'zoes-2nd-game-copy', 'Zoës 2nd Game Copy'],
  ['Straße', 'strasse', 'Straße'],
  ['${`a`}\\"$&', 'a', 'A'],
  ['ゲーム', 'my-game', 'ゲーム'],
  ['...', 'my-game', 'My Game'],
  [`${'x'.repeat(31)} and more`, 'x'.repeat(31), `X${'x'.repeat(30)}`],
])('the folder %s makes the game %s, called %s', (folder, id, title) => {
  expect(namesFor(folder)).toEqual({ id, title });
});
