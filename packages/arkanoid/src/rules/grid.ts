import type { Box } from '@lilypad-arcade/geometry';
import { BRICKS, type BrickTable } from './content/bricks.js';
import type { Round } from './rounds.js';
import { WORLD, type Brick, type BrickKind, type Grid } from './state.js';

/** The height at which the first row begins. */
export const GRID_TOP = 60;
/** The height of every brick. */
export const ROW_HEIGHT = 22;

/** Builds the bricks of the round with the number `level`, from the table that the run has. */
export function createGrid(
  { name, layout, author }: Round,
  level: number,
  bricks: BrickTable = BRICKS,
): Grid {
  let remaining = 0;
  const lines = rowsOf(layout);
  const columns = lines[0]?.length ?? 0;
  const cells: (Brick | null)[] = [];
  for (const [row, line] of lines.entries()) {
    const place = `Row ${row + 1} of "${name}"`;
    if (line.length !== columns) {
      throw new RangeError(`${place} has ${line.length} cells, not ${columns}.`);
    }
    for (const kind of line as Iterable<BrickKind | '.'>) {
      if (kind === '.') {
        cells.push(null);
        continue;
      }
      const entry = bricks[kind];
      if (!entry) throw new RangeError(`${place} has "${kind}", which is no brick.`);
      if (entry.breakable) remaining++;
      cells.push({ kind, damage: 0, strength: entry.hits, ...entry.lay?.(level) });
    }
  }
  return { name, ...(author && { author }), columns, rows: lines.length, cells, remaining };
}

/** The lines of a round's `layout` or `bonuses`. */
export function rowsOf(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** The place of the cell with this index. */
export function cellBox({ columns, top = GRID_TOP }: Grid, cell: number): Box {
  const width = WORLD.width / columns;
  return {
    x: ((cell % columns) + 0.5) * width,
    y: top + (Math.floor(cell / columns) + 0.5) * ROW_HEIGHT,
    width,
    height: ROW_HEIGHT,
  };
}
