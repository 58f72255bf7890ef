import { fillBox, type Frame, type Sprite } from '@lilypad-arcade/cabinet/drawing';
import { clamp } from '@lilypad-arcade/geometry';
import { cellBox, GRID_TOP, ROW_HEIGHT } from '../rules/grid.js';
import { WORLD, type Grid } from '../rules/state.js';
import { isMetal, paintBrick } from './brick.js';

const SHADOW_OFFSET = 5;
const SHIMMER_PERIOD_SECONDS = 3.5;
const SHIMMER_SPEED = 420;
const SHIMMER_SLANT = 0.5;

/** Draws the bricks from one cached picture, which is painted again only when one changes. */
export class GridPicture {
  #grid: Grid | undefined;
  readonly #sprite = {
    width: WORLD.width,
    height: 0,
    revision: '',
    paint: (context): void => {
      context.translate(-WORLD.width / 2, -GRID_TOP - this.#sprite.height / 2);
      if (this.#grid) paintGrid(context, this.#grid);
    },
  } satisfies Sprite;

  draw(grid: Grid, frame: Frame, opacity: number): void {
    const sprite = this.#sprite;
    this.#grid = grid;
    sprite.height = grid.rows * ROW_HEIGHT + SHADOW_OFFSET;
    // Made from the bricks themselves, so that it is right after a restore or a rewind too.
    sprite.revision = `${grid.columns}`;
    for (const brick of grid.cells) sprite.revision += brick ? brick.kind + brick.damage : '.';
    frame.stamp(sprite, WORLD.width / 2, GRID_TOP + sprite.height / 2, { opacity });
    if (!frame.reducedMotion && opacity === 1) drawShimmer(grid, frame);
  }
}

function paintGrid(context: CanvasRenderingContext2D, grid: Grid): void {
  // In reading order, each shadow falls only where later bricks will cover it.
  grid.cells.forEach((brick, cell) => {
    if (!brick) return;
    const box = cellBox(grid, cell);
    context.save();
    context.translate(box.x, box.y);
    fillBox(context, '#02030c66', SHADOW_OFFSET - 2, SHADOW_OFFSET, box.width, box.height, 4);
    paintBrick(context, brick, box);
    context.restore();
  });
}

/** A slanted band of light that crosses the metal now and then. */
function drawShimmer(grid: Grid, { context, seconds }: Frame): void {
  const front = (seconds % SHIMMER_PERIOD_SECONDS) * SHIMMER_SPEED;
  context.fillStyle = '#ffffff99';
  context.beginPath();
  grid.cells.forEach((brick, cell) => {
    if (!brick || !isMetal(brick)) return;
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
