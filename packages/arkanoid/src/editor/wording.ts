import type { Direction } from './history.js';
import type { LevelEdit } from './level-edit.js';
import { mend } from './mend.js';

/** A number with its noun: "1 brick", "1,000 levels". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** What an undo or a redo did. `shown` is the name of the level now on show. */
export function describeTravel(
  direction: Direction,
  edits: readonly LevelEdit[],
  shown: string,
): string {
  const back = edits.filter(({ before, after }) => !before && after).length;
  const gone = edits.flatMap(({ before, after }) => (before && !after ? before : []));
  if (back > 1) return `Brought back ${counted(back, 'level')}.`;
  if (back > 0) return `Brought back “${shown}”.`;
  if (gone.length > 1) return `Removed ${counted(gone.length, 'level')}.`;
  if (gone[0]) return `Removed “${mend(gone[0]).name}”.`;
  if (edits.every(({ before, after }) => before === after)) {
    return 'Another tab has changed that since, so it stays as it is.';
  }
  return direction === 'undo' ? `Undid a change to “${shown}”.` : `Redid a change to “${shown}”.`;
}
