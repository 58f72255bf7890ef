import { mend } from '../sets/mend.js';
import { levelName } from '../sets/wording.js';
import type { Direction } from './history.js';
import type { LevelEdit } from './level-edit.js';

/** A number with its noun: "1 brick", "1,000 levels". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** A name such as "Level 3" for one more among these. */
export function unusedName(stem: string, others: readonly { name: string }[]): string {
  const names = new Set(others.map(({ name }) => name));
  let number = others.length + 1;
  while (names.has(`${stem} ${number}`)) number++;
  return `${stem} ${number}`;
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
  if (gone[0]) return `Removed “${levelName(mend(gone[0]))}”.`;
  if (edits.every(({ before, after }) => before === after)) {
    return 'Another tab has changed that since, so it stays as it is.';
  }
  return direction === 'undo' ? `Undid a change to “${shown}”.` : `Redid a change to “${shown}”.`;
}
