import type { Round } from '../rules/index.js';
import { hasBreakable, rowsOf } from './layout.js';
import { formatLevels, LevelTextError, parseLevels } from './level-text.js';

/** Stands for gold, since `#` has a meaning of its own in an address. */
const GOLD = 'X';

/** The query of a link that holds a level. Its size comes last, so that a cut-off link shows. */
export function levelQuery({ name, layout }: Round): URLSearchParams {
  const rows = rowsOf(layout);
  const bricks = rows.join('-').replaceAll('#', GOLD);
  return new URLSearchParams({ bricks, title: name, size: sizeOf(rows) });
}

/** The level in a link's query, if it has one. A damaged one throws a `LevelTextError`. */
export function readLevelQuery(query: URLSearchParams): Round | undefined {
  const bricks = query.get('bricks');
  if (bricks === null) return undefined;
  const rows = bricks.toUpperCase().replaceAll(GOLD, '#').split('-');
  if (query.get('size') !== sizeOf(rows)) throw new LevelTextError('part of it is missing.');
  const [round] = parseLevels(
    formatLevels([{ name: query.get('title') ?? '', layout: rows.join('\n') }]),
  );
  if (!round || !hasBreakable(round.layout)) throw new LevelTextError('it has nothing to break.');
  return round;
}

function sizeOf(rows: readonly string[]): string {
  return `${rows[0]?.length}x${rows.length}`;
}
