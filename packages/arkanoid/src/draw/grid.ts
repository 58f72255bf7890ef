import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import { clamp } from '@lilypad-arcade/geometry';
import { cellBox } from '../rules/grid.js';
import type { Grid } from '../rules/state.js';
import { remembered } from './art.js';
import { brickSprite, isMetal, SHADOW } from './brick.js';

const SHIMMER_PERIOD_SECONDS = 3.5;
const SHIMMER_SPEED = 420;
const SHIMMER_SLANT = 0.5;

/** Stamps the bricks. Those that look alike share a picture, so a hit repaints nothing. */
export class GridPicture {
  readonly #sprite = remembered(brickSprite);

  /** `arrival` runs from 0 to 1 while the rows of a new round appear, from the top down. */
  draw(grid: Grid, frame: Frame, arrival: number): void {
    // In reading order, each shadow falls only where later bricks will cover it.
    grid.cells.forEach((brick, cell) => {
      if (!brick) return;
      const { x, y, width } = cellBox(grid, cell);
      const sprite = this.#sprite(brick.kind, brick.damage / brick.strength, width);
      frame.stamp(sprite, x + SHADOW / 2, y + SHADOW / 2, { opacity: arrival * 3 - y / 320 });
    });
    if (!frame.reducedMotion && arrival === 1) drawShimmer(grid, frame);
  }
}

/** A slanted band of light that crosses the metal now and then. */
function drawShimmer(grid: Grid, { context, seconds }: Frame): void {
  const front = (seconds % SHIMMER_PERIOD_SECONDS) * SHIMMER_SPEED;
  context.fillStyle = '#ffffff99';
  context.beginPath();
  grid.cells.forEach((brick, cell) => {
    if (!brick || !isMetal(brick.kind)) return;
    const { x, y, width, height } = cellBox(grid, cell);
    if (Math.abs(front - y * SHIMMER_SLANT - x) > width) return;
    const edge = (across: number, down: number): [number, number] => [
      clamp(front + across - (y + down) * SHIMMER_SLANT, x - width / 2 + 2, x + width / 2 - 2),
      y + down,
    ];
    const reach = height / 2 - 1;
    context.moveTo(...edge(-8, -reach));
    context.lineTo(...edge(8, -reach));
    context.lineTo(...edge(8, reach));
    context.lineTo(...edge(-8, reach));
  });
  context.fill();
}
