import type { StoredLevel } from '@lilypad-arcade/storage';
import { sameRound } from '../sets/mend.js';
import { revertLayers } from './revert-layers.js';

/** A level, or none where it does not exist. */
export type Slot = StoredLevel | undefined;

/**
 * A change to one level, as a function of that level. It is applied to what this tab shows, and
 * again to what is stored when it is written, so it keeps whatever another tab did in between.
 */
export class LevelEdit {
  readonly id: string;
  /** What it found and what it left, when it was last applied. */
  before: Slot;
  after: Slot;
  readonly #change: (level: Slot) => Slot;

  constructor(id: string, change: (level: Slot) => Slot) {
    this.id = id;
    this.#change = change;
  }

  applyTo(levels: Map<string, StoredLevel>): void {
    this.before = levels.get(this.id);
    this.after = this.#change(this.before);
    if (this.after) levels.set(this.id, this.after);
    else levels.delete(this.id);
  }
}

/** Adds a level. */
export function adding(level: StoredLevel): LevelEdit {
  return new LevelEdit(level.id, (stored) => stored ?? level);
}

/** Deletes a level. */
export function deleting(id: string): LevelEdit {
  return new LevelEdit(id, () => undefined);
}

/** Changes some fields of a level, unless it has been deleted. */
export function changing(
  id: string,
  fields: (level: StoredLevel) => Partial<StoredLevel>,
): LevelEdit {
  return new LevelEdit(id, (level) => level && patched(level, fields(level)));
}

/** Takes back what an edit did, except where something else has been done since. */
export function reverting(edit: LevelEdit): LevelEdit {
  return new LevelEdit(edit.id, (level) => {
    const { before, after } = edit;
    if (!after) return level ?? before;
    if (!level) return undefined;
    if (!before) return sameRound(level, after) ? undefined : level;
    const revert = <Key extends keyof StoredLevel>(key: Key): StoredLevel[Key] =>
      (level[key] === after[key] ? before : level)[key];
    return patched(level, {
      name: revert('name'),
      author: revert('author'),
      position: revert('position'),
      ...revertLayers(level, before, after),
    });
  });
}

/** The same object if nothing differs, so that nothing is written. An `undefined` field is removed. */
function patched(level: StoredLevel, fields: Partial<StoredLevel>): StoredLevel {
  const same = Object.entries(fields).every(
    ([key, value]) => level[key as keyof StoredLevel] === value,
  );
  if (same) return level;
  const { author, bonuses, ...rest } = { ...level, ...fields };
  return { ...rest, ...(author && { author }), ...(bonuses !== undefined && { bonuses }) };
}
