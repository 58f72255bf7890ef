import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import { cellBox } from '../rules/grid.js';
import type { Grid } from '../rules/state.js';
import { memoize } from './art.js';
import { brickSprite, SHADOW } from './brick.js';

/** Stamps the bricks. Those that look alike share a picture, so a hit paints one brick at most. */
export class GridRenderer {
  readonly #sprite = memoize(brickSprite);

  /** `arrival` runs from 0 to 1 while the rows of a new round appear, from the top down. */
  draw(grid: Grid, frame: Frame, arrival: number): void {
    // In reading order, each shadow falls only where later bricks will cover it.
    grid.cells.forEach((brick, cell) => {
      if (!brick) return;
      const { x, y, width } = cellBox(grid, cell);
      const sprite = this.#sprite(brick.kind, brick.damage / brick.strength, width);
      frame.stamp(sprite, x + SHADOW / 2, y + SHADOW / 2, { opacity: arrival * 3 - y / 320 });
    });
  }
}

/** A number that changes whenever a brick is damaged, broken or, in a rewind, mended. */
export function wearOf({ cells }: Grid): number {
  let hash = 0;
  for (const brick of cells) hash = (Math.imul(hash, 131) + (brick ? brick.damage + 1 : 0)) | 0;
  return hash;
}
