import { LinkQuery, readingsOf } from '@lilypad-arcade/cabinet';
import type { Round } from './rules/index.js';
import { hasBreakable, rowsOf } from './levels/layout.js';
import { formatLevels, LevelTextError, parseLevels } from './levels/level-text.js';

/** Stands for gold, since `#` has a meaning of its own in an address. */
const GOLD = 'X';

/** What a quoted break, one inside an escape, or escaping once more, leaves of a title's letters. */
const GARBLED = /\uFFFD|\n>|%[C-F][\dA-F]%[89AB]|%(\s+[2-7]|[2-7]\s+)[\dA-F]/;

/** The query of a link that holds a level. Its size comes last, so that a cut-off link shows. */
export function levelQuery({ name, layout }: Round): URLSearchParams {
  const rows = rowsOf(layout);
  const bricks = rows.join('-').replaceAll('#', GOLD);
  return new LinkQuery({ bricks, title: name, size: sizeOf(rows) });
}

/** The level in a link, even one that was passed on. A damaged one throws a `LevelTextError`. */
export function readLevelLink(link: string): Round | undefined {
  const readings = readingsOf(link).sort((first, second) => doubtOf(first) - doubtOf(second));
  let fault: LevelTextError | undefined;
  for (const query of readings) {
    try {
      const round = readLevelQuery(query);
      if (round) return round;
    } catch (error) {
      if (!(error instanceof LevelTextError)) throw error;
      fault = error;
    }
  }
  if (fault) throw fault;
  return undefined;
}

/** Nothing checks a title, so a reading in which it is lost or garbled is tried last. */
function doubtOf(query: URLSearchParams): number {
  const title = query.get('title');
  return Number(title === null || GARBLED.test(title));
}

function readLevelQuery(query: URLSearchParams): Round | undefined {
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
