import { fillOval, fillPath, type Frame, type Sprite } from '@lilypad-arcade/cabinet/drawing';
import type { Point } from '@lilypad-arcade/geometry';
import { homeAround } from '../rules/fate.js';
import type { State } from '../rules/index.js';
import { INTERLUDE_TICKS } from '../rules/interlude.js';
import { HOMES } from '../rules/world.js';
import { mirrored } from './brushes.js';
import { GREEN, type Skin } from './frog-sprites.js';
import { PALETTE } from './palette.js';

/** Makes a frog at home, who looks out at the player and smiles. */
export function createHappyFrog({ outline, skin, face, paintMark }: Skin): Sprite {
  return {
    width: 48,
    height: 44,
    paint(context) {
      mirrored(context, 'x', () => {
        fillOval(context, outline, 13, 9, 6.6, 8.6, 0.5);
        fillOval(context, skin, 13, 9, 5.2, 7.2, 0.5);
        fillOval(context, outline, 8, -12, 6.8);
      });
      fillOval(context, outline, 0, 7, 12.4, 11);
      fillOval(context, skin, 0, 7, 11, 9.6);
      fillOval(context, '#eaffb0', 0, 9, 7, 7);
      fillOval(context, outline, 0, -4, 16.4, 10.4);
      fillOval(context, face, 0, -4, 15, 9);
      mirrored(context, 'x', () => {
        fillOval(context, face, 8, -12, 5.5);
        fillOval(context, 'white', 8, -12, 4);
        fillOval(context, PALETTE.night, 7.6, -11.6, 2.2);
        fillOval(context, '#ff8fb0', 10.5, -2.5, 2.6, 1.8);
        fillOval(context, outline, 8, 16, 5.4, 3.2);
        fillOval(context, face, 8, 16, 4.2, 2);
      });
      fillPath(context, outline, 'M-7-4q7 3 14 0-2 7-7 7t-7-7');
      fillOval(context, PALETTE.pink, 0, 1, 3, 1.5);
      paintMark?.(context, 12);
    },
  };
}

const HAPPY_FROG = createHappyFrog(GREEN);

/** Draws a frog in a home, `joy` of the way from 0 to 1 up a jump. */
export function drawAtHome(sprite: Sprite, { x, y }: Point, joy: number, frame: Frame): void {
  const height = frame.reducedMotion ? 0 : joy;
  const scale = 1 + height * 0.35;
  frame.stamp(sprite, x, y - 1 - height * 9, { scaleX: scale, scaleY: scale });
}

/** How high the frog in a home is, so many ticks into a cheer that runs along the bank. */
export function cheerAt(ticks: number, home: number): number {
  return Math.abs(Math.sin(ticks / 8 - home * 0.6));
}

/** Draws the frogs that are home. A newcomer jumps for joy, and all do when the level is cleared. */
export function drawHomes({ homes, frog, interlude }: State, frame: Frame): void {
  const ticks = (interlude?.elapsedTicks ?? 0) + frame.alpha;
  const newcomer = interlude?.reason === 'home' ? homeAround(frog.x, frog.y) : -1;
  HOMES.forEach((home, index) => {
    if (!homes[index]?.filled) return;
    let joy = 0;
    if (index === newcomer) joy = Math.sin(Math.PI * Math.min(1, ticks / INTERLUDE_TICKS.home));
    if (interlude?.reason === 'cleared') joy = cheerAt(ticks, index);
    drawAtHome(HAPPY_FROG, home, joy, frame);
  });
}
