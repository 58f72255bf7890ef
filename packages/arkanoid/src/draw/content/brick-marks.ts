import { drawText, fillBox, fillPath, strokePath } from '@lilypad-arcade/cabinet/drawing';
import { BEVEL, paintGleam, type Face } from '../brick.js';
import { INK } from '../tones.js';
import { paintRivets } from './bricks.js';
import { BOLT, BURST, HEART, paintSign, ZIGZAG, type Sign } from './signs.js';

type Context = CanvasRenderingContext2D;

const CRACKS = [
  'M-3-10l3 6-4 4 5 4-1 6M0-4l7 1 3-3M-4 0l-6 2',
  'M-17-4l5 2 2 4-2 7M1 4l8-1 4 5',
  'M18-2l-5 1-3-5 1-4M-12-2l3-7',
];
/** A face that reaches less far than this has room for its sign alone. */
const ROOMY = 12;
const SPROUT: Sign = { line: 'M0 6V0', solid: 'M0 1Q-7 1-7-5 0-5 0 1M0 0Q0-6 7-6 7 0 0 0' };

/** The cracks that spread over silver with each hit. */
export function paintCracks(context: Context, face: Face): void {
  const { right, bottom, damage, strength } = face;
  paintGleam(context, face);
  if (damage === 0) return;
  const cracks = CRACKS.slice(0, Math.ceil((damage / strength) * CRACKS.length)).join('');
  fillBox(context, '#10142a38', 0, 0, 2 * (right + BEVEL), 2 * (bottom + BEVEL), 3);
  strokePath(context, '#ffffff99', 2.2, cracks);
  strokePath(context, '#1a2036', 1.3, cracks);
}

/** The layers of slate. */
export function paintStrata(context: Context, { right }: Face): void {
  const layers = `M${2 - right}-3H${right * 0.3}M${-right * 0.3} 3H${right - 2}`;
  strokePath(context, '#ffffff40', 1.4, layers);
}

/** The hits left, as a number between as many bands. */
export function paintHitsLeft(context: Context, face: Face): void {
  const { right, bottom, damage, strength } = face;
  const bands = right < ROOMY ? 0 : Math.min(strength - damage, 3);
  for (let band = 0; band < bands; band++) {
    for (const side of [-1, 1]) {
      fillBox(context, '#140a3870', side * (right - 1.6 - band * 2.8), 0, 1.5, bottom * 2);
    }
  }
  paintNumber(context, face, 0);
}

/** A broken line, for a brick that is not all there, and the hits left. */
export function paintVeil(context: Context, face: Face): void {
  const { right, bottom } = face;
  context.setLineDash([2.5, 3]);
  const edge = `M${-right} ${-bottom}H${right}V${bottom}H${-right}z`;
  strokePath(context, '#e6fbff', 1.3, edge);
  context.setLineDash([]);
  paintNumber(context, face, 0);
}

/** A heart, and the hits left. */
export function paintHeart(context: Context, face: Face): void {
  const fit = Math.min(1, face.right / ROOMY);
  paintSign(context, HEART, '#ffd6e8', -5.8 * fit, 0.72 * fit);
  paintNumber(context, face, 6.5 * fit);
}

/** A burst between warning stripes. */
export function paintBomb(context: Context, { right, bottom }: Face): void {
  context.save();
  context.beginPath();
  context.rect(-right, -bottom, right * 2, bottom * 2);
  context.clip();
  for (let x = 10; x < right + 5; x += 6) {
    for (const side of [-1, 1]) {
      const stripe = `M${side * x} ${-bottom}h${side * 3}l${side * 4} ${bottom}l${-side * 4} ${bottom}h${-side * 3}l${side * 4} ${-bottom}z`;
      fillPath(context, '#ffb02e', stripe);
    }
  }
  context.restore();
  paintSign(context, BURST, '#ffe23f', 0, 1.05);
}

/** A sprout in the soil. */
export function paintSprout(context: Context, { right, bottom }: Face): void {
  fillBox(context, '#2a160866', 0, bottom - 2, right * 2, 4);
  paintSign(context, SPROUT, '#a6ff7a', 0, 1);
}

/** The sign of the energy ball, on the wall that it breaks. */
export function paintBolt(context: Context, face: Face): void {
  paintWall(context, face, BOLT, '#9ff0ff');
}

/** The sign of random bounces, on the wall that makes them. */
export function paintZigzag(context: Context, face: Face): void {
  paintWall(context, face, ZIGZAG, '#ffc4f4');
}

function paintWall(context: Context, face: Face, sign: Sign, colour: string): void {
  if (face.right >= ROOMY) paintRivets(context, { ...face, right: face.right + 1 });
  paintSign(context, sign, colour, 0, 0.85);
}

function paintNumber(context: Context, { damage, strength }: Face, x: number): void {
  drawText(context, `${strength - damage}`, x, 0, { size: 10, colour: '#fff', outline: INK });
}
