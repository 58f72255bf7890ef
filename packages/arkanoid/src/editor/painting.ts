import { GAP } from '../levels/layout.js';
import { MAX_ROWS } from '../rules/limits.js';
import type { Round } from '../rules/rounds.js';
import {
  columnsOf,
  emptyLayout,
  gridOf,
  gridText,
  isBlank,
  symbolAt,
  widthOf,
  type Cell,
} from '../sets/cells.js';
import { holdsBonus, type Brush, type Layer } from './brushes.js';

/** A level's bricks and bonuses. */
export type Layers = Pick<Round, Layer>;

/** What to put in a cell of one layer. */
export type Dab = Cell & Brush;

/** Paints cells. A bonus goes only into a brick that can drop it, and goes when that brick does. */
export function paint(level: Layers, cells: readonly Cell[], brush: Brush): Layers {
  const bricks = gridOf(level.layout);
  const columns = widthOf(bricks);
  const dabs = cells.flatMap((cell): Dab[] => {
    const dab = { ...cell, ...brush };
    // Another tab may have made the level narrower.
    if (cell.column >= columns) return [];
    if (brush.layer === 'bonuses') {
      return brush.symbol === GAP || holdsBonus(symbolAt(bricks, cell)) ? [dab] : [];
    }
    return holdsBonus(brush.symbol) ? [dab] : [dab, { ...cell, layer: 'bonuses', symbol: GAP }];
  });
  return withDabs(level, dabs);
}

/** Adds or cuts off columns on the right. */
export function resized({ layout, bonuses }: Layers, columns: number): Layers {
  const resize = (text: string): string => {
    const grid = gridOf(text).slice(0, MAX_ROWS);
    return gridText(grid.length, columns, (cell) => symbolAt(grid, cell));
  };
  return { layout: resize(layout), bonuses: bonuses && resize(bonuses) };
}

/** The level with no bricks, at the same width. */
export function cleared({ layout, bonuses }: Layers): Layers {
  const empty = emptyLayout(columnsOf(layout));
  return { layout: empty, bonuses: bonuses && empty };
}

/** The level with a grid of bonuses, so that it drops no random capsules. */
export function withBonusGrid({ layout, bonuses }: Layers): Layers {
  const rows = Math.min(gridOf(layout).length, MAX_ROWS);
  return { layout, bonuses: bonuses ?? gridText(rows, columnsOf(layout), () => GAP) };
}

/**
 * Sets cells, and leaves the others as they are, even in a level that needs mending. Both grids then
 * end at the lowest row that has anything in it.
 */
export function withDabs({ layout, bonuses }: Layers, dabs: readonly Dab[]): Layers {
  const grids = { layout: gridOf(layout), bonuses: gridOf(bonuses) };
  const changes = dabs.filter((dab) => symbolAt(grids[dab.layer], dab) !== dab.symbol);
  if (changes.length === 0) return { layout, bonuses };
  const width = widthOf(grids.layout);
  for (const { layer, row, column, symbol } of changes) {
    const grid = grids[layer];
    while (grid.length <= row) grid.push([]);
    const line = grid[row] ?? [];
    while (line.length < Math.max(column, width)) line.push(GAP);
    line[column] = symbol;
  }

  const heights = [grids.layout, grids.bonuses].map(
    (grid) => grid.findLastIndex((line) => !isBlank(line.join(''))) + 1,
  );
  const shared = Math.min(Math.max(1, ...heights), MAX_ROWS);
  const [newLayout = layout, newBonuses] = [grids.layout, grids.bonuses].map((grid, index) =>
    Array.from(
      { length: Math.max(shared, heights[index] ?? 0) },
      (_, row) => grid[row]?.join('') || emptyLayout(width),
    ).join('\n'),
  );
  const placed = bonuses !== undefined || !isBlank(newBonuses);
  return { layout: newLayout, bonuses: placed ? newBonuses : undefined };
}
