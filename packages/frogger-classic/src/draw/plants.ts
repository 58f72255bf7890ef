import { fillOval, fillPath } from '@lilypad-arcade/cabinet/drawing';
import { PALETTE } from './palette.js';

/** Paints a small five-petalled flower. */
export function paintFlower(
  context: CanvasRenderingContext2D,
  colour: string,
  x: number,
  y: number,
  radius: number,
): void {
  for (let petal = 0; petal < 5; petal++) {
    const angle = (petal * 2 * Math.PI) / 5;
    const petalX = x + Math.cos(angle) * radius;
    fillOval(context, colour, petalX, y + Math.sin(angle) * radius, radius, radius * 0.6, angle);
  }
  fillOval(context, PALETTE.amber, x, y, radius * 0.6);
}

/** Paints three tapered blades of grass from each root. One fill is far quicker than strokes. */
export function paintTufts(
  context: CanvasRenderingContext2D,
  colour: string,
  roots: readonly (readonly [x: number, y: number])[],
): void {
  const tufts = roots.map(([x, y]) => `M${x | 0} ${y | 0}h-1l-4-7 4 3.5 1-6 1 6 4-3.5-4 7`);
  fillPath(context, colour, tufts.join(''));
}
