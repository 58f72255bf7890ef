import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import { CANNON_INSET } from '../rules/lasers.js';
import type { Paddle } from '../rules/state.js';
import { artSprite } from './art.js';

const CANNON = artSprite(12, 28, '#fff,#679 M0-11h2.5v9l3 4v9H0;#f44 M0-14h3.5v4H0');
const NECTAR = artSprite(
  84,
  24,
  '#8e65 M0-5q24 0 38-3v16H0;#af8 2M0-2q5-5 10 0t10 0 10 0;#6d5 3M36 8q7-8 2-17',
);

/** Draws the cannons or the sticky cradle that a paddle raises with its mode. Its hull goes over them. */
export function drawFittings(
  { width, mode, formerMode, morph }: Paddle,
  x: number,
  y: number,
  opacity: number,
  { stamp }: Frame,
): void {
  for (const [shown, raised] of [
    [formerMode, 1 - morph],
    [mode, morph],
  ] as const) {
    if (raised === 0) continue;
    const pose = { opacity: opacity * raised };
    if (shown === 'catch')
      stamp(NECTAR, x, y - raised * 9, { ...pose, scaleX: width / NECTAR.width });
    for (const side of shown === 'laser' ? [-1, 1] : []) {
      stamp(CANNON, x + side * (width / 2 - CANNON_INSET), y - raised * 7, pose);
    }
  }
}
