/** The earlier and the undone layouts of one level. */
export class History {
  readonly #past: string[] = [];
  #future: string[] = [];
  #stroke: symbol | undefined;

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Notes the layout before a change. Changes with the same `stroke` are undone as one. */
  record(before: string, stroke: symbol): void {
    if (stroke !== this.#stroke) this.#past.push(before);
    this.#stroke = stroke;
    this.#future = [];
  }

  /** The layout before this one, if any. */
  undo(present: string): string | undefined {
    return this.#travel(this.#past, this.#future, present);
  }

  /** The layout that was undone last, if any. */
  redo(present: string): string | undefined {
    return this.#travel(this.#future, this.#past, present);
  }

  #travel(from: string[], to: string[], present: string): string | undefined {
    this.#stroke = undefined;
    if (from.length > 0) to.push(present);
    return from.pop();
  }
}
