import { drawText, fillPath, strokePath } from '@lilypad-arcade/cabinet/drawing';
import { INK } from '../tones.js';

/** A small emblem, up to 22 by 14: SVG path data to draw with a pen and to fill, or a few letters. */
export interface Sign {
  line?: string;
  solid?: string;
  text?: string;
}

// What a brick and a bonus have in common bears the same sign.
export const HEART: Sign = { solid: 'M0 6.5C-11-1-5-9.5 0-3.5 5-9.5 11-1 0 6.5z' };
export const BOLT: Sign = { solid: 'M3-7.5-6 1.5h5l-2 6 9-9H1z' };
export const ZIGZAG: Sign = { line: 'M-7 4-4-4 0 4 3-4 7 3' };
export const BURST: Sign = {
  solid:
    'M0-7.5l1.6 4.2 4.4-2-2 4 4.5 1.3-4.5 1.5 2 4-4.4-2L0 7.5l-1.6-4-4.4 2 2-4-4.5-1.5 4.5-1.3-2-4 4.4 2z',
};

const PEN = 2;
const EDGE = 2.4;

/** Paints a sign with a dark edge, centred on `x`. */
export function paintSign(
  context: CanvasRenderingContext2D,
  { line = '', solid = '', text }: Sign,
  colour: string,
  x: number = 0,
  scale: number = 1,
): void {
  context.save();
  context.transform(scale, 0, 0, scale, x, 0);
  strokePath(context, INK, PEN + EDGE, line);
  strokePath(context, INK, EDGE, solid);
  strokePath(context, colour, PEN, line);
  fillPath(context, colour, solid);
  if (text) drawText(context, text, 0, 0, { size: 10, colour, outline: INK, maxWidth: 24 });
  context.restore();
}
