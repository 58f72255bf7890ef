import type { Frame, Sprite } from '@lilypad-arcade/cabinet/drawing';
import { cellBox } from '../rules/grid.js';
import type { BrickKind, Grid } from '../rules/state.js';
import { memoize } from './memoize.js';
import { SHADOW, spriteOfBrick, type BrickArt } from './brick.js';

/** The art of a brick in play, or nothing for one that is not to be seen. */
export type ArtOf = (kind: BrickKind, damage: number) => BrickArt | undefined;

/** Stamps the bricks. Those that look alike share a picture, so a hit paints one brick at most. */
export class GridRenderer {
  readonly #sprite: (...brick: [BrickKind, number, number, number]) => Sprite | undefined;

  constructor(artOf: ArtOf) {
    this.#sprite = memoize((kind: BrickKind, width: number, damage: number, strength: number) => {
      const art = artOf(kind, damage);
      return art && spriteOfBrick(art, width, damage, strength);
    });
  }

  /** `arrival` runs from 0 to 1 while the rows of a new round appear, from the top down. */
  draw(grid: Grid, frame: Frame, arrival: number): void {
    // In reading order, each shadow falls only where later bricks will cover it.
    grid.cells.forEach((_, cell) => this.drawCell(grid, cell, frame, arrival));
  }

  drawCell(grid: Grid, cell: number, { stamp }: Frame, arrival: number): void {
    const brick = grid.cells[cell];
    if (!brick) return;
    const { x, y, width } = cellBox(grid, cell);
    const sprite = this.#sprite(brick.kind, width, brick.damage, brick.strength);
    if (sprite) stamp(sprite, x + SHADOW / 2, y + SHADOW / 2, { opacity: arrival * 3 - y / 320 });
  }
}
