import { strokePath, type Frame, type Sprite } from '@lilypad-arcade/cabinet/drawing';
import { wrap } from '@lilypad-arcade/geometry';
import type { Lane } from '../rules/index.js';
import { rowY, WORLD } from '../rules/world.js';
import { PALETTE } from './palette.js';

/** A row of ripples repeats after this far. */
const PERIOD = WORLD.width / 2;

/** Ripples that glint together. One long stamp costs far less than a stamp for each. */
function createRow(places: readonly (readonly [x: number, y: number])[]): Sprite {
  const ripples = [-1.5, -0.5, 0.5].flatMap((turn) =>
    places.map(([x, y]) => `M${x + turn * PERIOD} ${y - 2.5}q5 3 10-1 5 4 10 0m3 6q7 2 15-1`),
  );
  return {
    width: 3 * PERIOD,
    height: 20,
    paint: (context) => strokePath(context, PALETTE.foam, 1.5, ripples.join('')),
  };
}

const ROWS = [
  {
    offsetY: -14,
    sprite: createRow([
      [10, -5],
      [120, 5],
      [240, 0],
    ]),
  },
  {
    offsetY: 14,
    sprite: createRow([
      [60, 5],
      [200, -5],
    ]),
  },
];

/** Draws the ripples of a river lane, which glint, and drift more slowly than what floats. */
export function drawRipples({ speed }: Lane, row: number, frame: Frame): void {
  const { context, stamp } = frame;
  const seconds = frame.reducedMotion ? 0 : frame.seconds;
  for (const { offsetY, sprite } of ROWS) {
    const along = wrap(row * (131 + 3 * offsetY) + seconds * speed * 24, 0, PERIOD);
    context.globalAlpha = 0.24 + 0.16 * Math.sin(seconds * 1.6 + row * 5.1 + offsetY);
    stamp(sprite, PERIOD / 2 + along, rowY(row) + offsetY);
  }
  context.globalAlpha = 1;
}
