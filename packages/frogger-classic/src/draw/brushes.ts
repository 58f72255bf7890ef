import { fillOval, fillPath } from '@lilypad-arcade/cabinet/drawing';

/** The arcade's colours that this game's picture shares. */
export const PALETTE = {
  night: '#0b0f1e',
  text: '#f2f5ff',
  lime: '#8cf06a',
  pink: '#ff6fb5',
  amber: '#ffc94d',
  foam: '#c9f1ff',
  shadow: '#04102255',
};

/** Paints a half, and its mirror image in the vertical (`x`) or horizontal (`y`) axis. */
export function mirrored(
  context: CanvasRenderingContext2D,
  flip: 'x' | 'y',
  paintHalf: (side: number) => void,
): void {
  for (const side of [1, -1]) {
    context.save();
    context.scale(flip === 'x' ? side : 1, flip === 'y' ? side : 1);
    paintHalf(side);
    context.restore();
  }
}

/** The item at an index that wraps round. */
export function cycle<Item>(items: readonly [Item, ...Item[]], index: number): Item {
  return items[Math.floor(index) % items.length] ?? items[0];
}

/** Rounds a swing from -1 to 1 to one of 11 values: few enough poses for each to be kept. */
export function inSteps(swing: number): number {
  return Math.round(swing * 5) / 5;
}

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
