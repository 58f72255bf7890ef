import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import { cellBox } from '../rules/grid.js';
import type { Grid } from '../rules/state.js';
import { SHADOW } from './brick.js';
import { lookOf } from './grid-hash.js';
import type { GridRenderer } from './grid.js';

/** A patch stamps its neighbours too, so with more changes than this the whole is cheaper. */
const MAX_CHANGES = 60;

/** All that a still picture is made of. `setting` changes whenever anything but a brick does. */
interface Wall {
  setting: string;
  grid: Grid;
  bricks: GridRenderer;
  drawScenery: (frame: Frame) => void;
}

/** Mends the still picture where bricks have changed, which is far cheaper than drawing it anew. */
export class WallPatcher {
  #shown: { context: object; setting: string; grid: Grid; looks: number[] } | undefined;

  /** Returns whether it could. If not, the whole picture must be drawn. */
  patch(wall: Wall, still: Frame): boolean {
    const { setting, grid } = wall;
    const { context } = still;
    const shown = this.#shown;
    const looks = grid.cells.map(lookOf);
    this.#shown = { context, setting, grid, looks };
    // Another context is another canvas, as after a change of size, and holds no picture yet.
    if (shown?.context !== context || shown.setting !== setting || shown.grid !== grid)
      return false;

    const changes = looks.filter((look, cell) => look !== shown.looks[cell]).length;
    if (changes > MAX_CHANGES) return false;

    for (let cell = 0; cell < looks.length; cell++) {
      if (looks[cell] === shown.looks[cell]) continue;
      const first = cell;
      while ((cell + 1) % grid.columns > 0 && looks[cell + 1] !== shown.looks[cell + 1]) cell++;
      redraw(wall, first, cell, still);
    }
    return true;
  }
}

/** Redraws some cells of one row, with all that reaches into them or that their shadows fell on. */
function redraw(
  { grid, bricks, drawScenery }: Wall,
  first: number,
  last: number,
  still: Frame,
): void {
  const { context } = still;
  const { columns } = grid;
  const { x, y, width, height } = cellBox(grid, first);
  // On whole device pixels, or the edge would show. A sprite may be rounded by one.
  const scale = context.getTransform().a;
  const before = (edge: number): number => (Math.floor(edge * scale) - 1) / scale;
  const after = (edge: number): number => (Math.ceil((edge + SHADOW) * scale) + 1) / scale;
  const [left, top] = [before(x - width / 2), before(y - height / 2)];
  const [right, bottom] = [after(x + (last - first + 0.5) * width), after(y + height / 2)];

  context.save();
  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  context.clip();
  drawScenery(still);
  const from = first % columns > 0 ? first - 1 : first;
  const to = (last + 1) % columns > 0 ? last + 1 : last;
  for (const shift of [-columns, 0, columns]) {
    for (let cell = from; cell <= to; cell++) bricks.drawCell(grid, cell + shift, still, 1);
  }
  context.restore();
}
