import { GAP } from '../levels/layout.js';
import { MAX_ROWS } from '../rules/limits.js';
import { columnsOf, gridOf, isBlank, symbolAt, type Cell } from '../sets/cells.js';
import { holdsBonus, type Layer } from './brushes.js';
import { resized, withBonusGrid, withDabs, type Dab, type Layers } from './painting.js';

type Contents = Record<Layer, string>;

/** Whether two levels have the same bricks and bonuses. */
export function sameLayers(first: Layers, second: Layers): boolean {
  return first.layout === second.layout && first.bonuses === second.bonuses;
}

/** Takes back the change from `before` to `after`, wherever the level has not changed again. */
export function revertLayers(level: Layers, before: Layers, after: Layers): Layers {
  if (sameLayers(level, after)) return { layout: before.layout, bonuses: before.bonuses };
  const width = columnsOf(level.layout);
  const oldWidth = width === columnsOf(after.layout) ? columnsOf(before.layout) : width;

  let result = revertCells(oldWidth > width ? resized(level, oldWidth) : level, before, after);
  if (oldWidth < width && isBlankFrom(result, oldWidth)) result = resized(result, oldWidth);

  if ((before.bonuses === undefined) === (after.bonuses === undefined)) return result;
  if (before.bonuses !== undefined) return withBonusGrid(result);
  return isBlank(result.bonuses) ? { ...result, bonuses: undefined } : result;
}

function revertCells(level: Layers, before: Layers, after: Layers): Layers {
  const [now, old, changed] = [readerOf(level), readerOf(before), readerOf(after)];
  const columns = columnsOf(level.layout);
  const dabs = Array.from({ length: MAX_ROWS * columns }, (_, index): Dab[] => {
    const cell = { row: Math.floor(index / columns), column: index % columns };
    const { layout, bonuses } = revertCell(now(cell), old(cell), changed(cell));
    return [
      { ...cell, layer: 'layout', symbol: layout },
      { ...cell, layer: 'bonuses', symbol: bonuses },
    ];
  });
  return withDabs(level, dabs.flat());
}

/** Brick and bonus go back each on its own, as far as that leaves no bonus without a brick. */
function revertCell(now: Contents, old: Contents, changed: Contents): Contents {
  const revert = (layer: Layer): string => (now[layer] === changed[layer] ? old : now)[layer];
  const [layout, bonuses] = [revert('layout'), revert('bonuses')];
  const asItWas = layout === old.layout && bonuses === old.bonuses;
  if (asItWas || bonuses === GAP || holdsBonus(layout)) return { layout, bonuses };
  return now;
}

function readerOf(level: Layers): (cell: Cell) => Contents {
  const [layout, bonuses] = [gridOf(level.layout), gridOf(level.bonuses)];
  return (cell) => ({ layout: symbolAt(layout, cell), bonuses: symbolAt(bonuses, cell) });
}

export function isBlankFrom({ layout, bonuses }: Layers, column: number): boolean {
  const rows = [...gridOf(layout), ...gridOf(bonuses)];
  return rows.every((line) => isBlank(line.slice(column).join('')));
}
