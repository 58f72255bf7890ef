import { reverting, type LevelEdit } from './level-edit.js';

/** Which way to go through the history. */
export type Direction = 'undo' | 'redo';

/** What this tab has done to the set, and what it has undone, in steps. */
export class History {
  readonly #steps: Record<Direction, LevelEdit[][]> = { undo: [], redo: [] };
  #gesture: symbol | undefined;

  can(direction: Direction): boolean {
    return this.#steps[direction].length > 0;
  }

  /** Edits that follow each other with the same `gesture` make one step. */
  record(edits: readonly LevelEdit[], gesture = Symbol('step')): void {
    const begun = gesture === this.#gesture ? this.#steps.undo.pop() : undefined;
    this.#steps.undo.push([...(begun ?? []), ...edits]);
    this.#steps.redo = [];
    this.#gesture = gesture;
  }

  /** The edits that go one step back or forward. A redo is the undoing of an undo. */
  travel(direction: Direction): LevelEdit[] {
    const edits = this.#steps[direction].pop()?.map(reverting).reverse();
    if (!edits) return [];
    this.#steps[direction === 'undo' ? 'redo' : 'undo'].push(edits);
    this.#gesture = undefined;
    return edits;
  }
}
