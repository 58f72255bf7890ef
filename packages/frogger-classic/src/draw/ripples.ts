import { strokePath, type Frame, type Sprite } from '@lilypad-arcade/cabinet/drawing';
import type { Lane } from '../rules/index.js';
import { rowY, WORLD } from '../rules/world.js';
import { PALETTE } from './brushes.js';

const RIPPLE: Sprite = {
  width: 40,
  height: 10,
  paint: (context) =>
    strokePath(context, PALETTE.foam, 1.5, 'M-19-2.5q5 3 10-1 5 4 10 0M4 2.5q7 2 15-1'),
};
const RIPPLES_PER_LANE = 9;
const SPAN = WORLD.width + 2 * RIPPLE.width;

/** Draws the ripples of a river lane, which glint, and drift more slowly than what floats. */
export function drawRipples({ speed }: Lane, row: number, frame: Frame): void {
  const { context, stamp } = frame;
  const seconds = frame.reducedMotion ? 0 : frame.seconds;
  const y = rowY(row);
  for (let index = 0; index < RIPPLES_PER_LANE; index++) {
    const scatter = index * 2.4 + row * 1.7;
    const along = (index * SPAN) / RIPPLES_PER_LANE + row * 31 + seconds * speed * 24;
    const x = along - Math.floor(along / SPAN) * SPAN - RIPPLE.width;
    context.globalAlpha = 0.24 + 0.16 * Math.sin(seconds * 1.6 + scatter * 3);
    stamp(RIPPLE, x, y + Math.sin(scatter) * 19);
  }
  context.globalAlpha = 1;
}
