import type { Box } from '@lilypad-arcade/geometry';
import type { Round } from './rounds.js';
import { WORLD, type Brick, type BrickKind, type Grid } from './state.js';

/** The height at which the first row begins. */
export const GRID_TOP = 60;
/** The height of every brick. */
export const ROW_HEIGHT = 22;

const POINTS = { W: 50, O: 60, C: 70, G: 80, R: 90, B: 100, P: 110, Y: 120, S: 50, '#': 0 };
const ROUNDS_PER_SILVER_HIT = 8;
const MAX_SILVER_HITS = 4;

/** Builds the bricks of a round. Silver is stronger at a higher `level`. */
export function createGrid({ name, layout }: Round, level: number): Grid {
  const lines = layout.trim().split(/\s+/);
  const columns = lines[0]?.length ?? 0;
  const silverHits = Math.min(2 + Math.floor(level / ROUNDS_PER_SILVER_HIT), MAX_SILVER_HITS);
  const cells = lines.flatMap((line, row) => {
    const place = `Row ${row + 1} of "${name}"`;
    if (line.length !== columns) {
      throw new RangeError(`${place} has ${line.length} cells, not ${columns}.`);
    }
    return Array.from(line, (kind): Brick | null => {
      if (kind === '.') return null;
      if (!isBrickKind(kind)) throw new RangeError(`${place} has "${kind}", which is no brick.`);
      return { kind, damage: 0, strength: kind === 'S' ? silverHits : 1 };
    });
  });
  const remaining = cells.filter((brick) => brick && brick.kind !== '#').length;
  return { name, columns, rows: lines.length, cells, remaining };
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

/** What a brick scores when it breaks. */
export function brickPoints(kind: BrickKind, level: number): number {
  return POINTS[kind] * (kind === 'S' ? level : 1);
}

function isBrickKind(character: string): character is BrickKind {
  return Object.hasOwn(POINTS, character);
}
