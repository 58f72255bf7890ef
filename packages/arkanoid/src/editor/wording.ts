import { defineMessage, str, type Message } from '@lilypad-arcade/cabinet/localize';
import { mend } from '../sets/mend.js';
import { levelName, type Name } from '../sets/names.js';
import type { Direction } from './history.js';
import type { LevelEdit } from './level-edit.js';

/** A name such as "Level 3" for one more among these. */
export function unusedName(
  numbered: (number: string) => string,
  others: readonly { name: string }[],
): string {
  const names = new Set(others.map(({ name }) => name));
  const first = others.length + 1;
  let number = first;
  // A translation that leaves the number out has no unused name.
  while (number < 2 * first && names.has(numbered(String(number)))) number++;
  return numbered(String(number));
}

/** What an undo or a redo did. `shown` is the name of the level now on show. */
export function describeTravel(
  direction: Direction,
  edits: readonly LevelEdit[],
  shown: Name,
): Message {
  const back = edits.filter(({ before, after }) => !before && after).length;
  const gone = edits.flatMap(({ before, after }) => (before && !after ? before : []));
  if (back > 1)
    return defineMessage(str`Brought back ${back} {0, plural, one {level} other {levels}}.`);
  if (back > 0) return defineMessage(str`Brought back “${shown}”.`);
  if (gone.length > 1)
    return defineMessage(str`Removed ${gone.length} {0, plural, one {level} other {levels}}.`);
  if (gone[0]) return defineMessage(str`Removed “${levelName(mend(gone[0]))}”.`);
  if (edits.every(({ before, after }) => before === after)) {
    return defineMessage('Another tab has changed that since, so it stays as it is.');
  }
  return direction === 'undo'
    ? defineMessage(str`Undid a change to “${shown}”.`)
    : defineMessage(str`Redid a change to “${shown}”.`);
}
