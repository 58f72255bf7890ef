/** Paints a half, and then its mirror image: `x` flips it left to right, and `y` top to bottom. */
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
