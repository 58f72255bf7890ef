import { randomId, type StoredLevel } from '@lilypad-arcade/storage';
import { MAX_LEVELS, MAX_NAME_LENGTH } from '../levels/index.js';
import type { Round } from '../rules/rounds.js';
import { History } from './history.js';
import { emptyLayout, rowsOf } from './painting.js';
import { counted } from './wording.js';

/** The game under which levels are stored. */
export const GAME_ID = 'arkanoid';

/** Hears of each level that changes, and of no other. */
export interface LevelSink {
  put(levels: readonly StoredLevel[]): void;
  delete(id: string): void;
}

const COPY_SUFFIX = ' copy';

/** The player's levels in order of play, and the one being edited. */
export class LevelSet {
  readonly #sink: LevelSink;
  readonly #histories = new Map<string, History>();
  readonly #deleted: StoredLevel[] = [];
  #levels: StoredLevel[];
  #current: StoredLevel;

  constructor(levels: readonly StoredLevel[], sink: LevelSink) {
    this.#sink = sink;
    this.#levels = [...levels];
    this.#current = levels[0] ?? this.#draft();
  }

  get levels(): readonly StoredLevel[] {
    return this.#levels;
  }

  /** In an empty set this is a draft, which joins the set when it is first changed. */
  get current(): StoredLevel {
    return this.#current;
  }

  /** The place of the current level, or -1 for a draft. */
  get index(): number {
    return this.#levels.indexOf(this.#current);
  }

  get history(): History {
    const history = this.#histories.get(this.#current.id) ?? new History();
    this.#histories.set(this.#current.id, history);
    return history;
  }

  /** The level that `restore` would bring back. */
  get lastDeleted(): StoredLevel | undefined {
    return this.#deleted.at(-1);
  }

  select(index: number): void {
    this.#current = this.#levels[index] ?? this.#current;
  }

  /** Changes the layout. Changes with the same `stroke` are undone as one. */
  edit(layout: string, stroke: symbol = Symbol('stroke')): void {
    if (layout === this.#current.layout) return;
    this.history.record(this.#current.layout, stroke);
    this.#put([{ ...this.#current, layout }]);
  }

  travel(direction: 'undo' | 'redo'): void {
    const layout = this.history[direction](this.#current.layout);
    if (layout !== undefined) this.#put([{ ...this.#current, layout }]);
  }

  rename(name: string): void {
    this.#put([{ ...this.#current, name: name.trim() || 'Untitled' }]);
  }

  /** Appends all these rounds, or throws and adds none. The first becomes current. */
  add(rounds: readonly Round[] = [this.#draft()]): void {
    this.#checkRoom(rounds.length);
    const start = this.#endPosition();
    this.#put(rounds.map((round, index) => newLevel(round, start + index)));
  }

  /** Puts a copy after the current level. */
  copy(): void {
    this.#checkRoom(1);
    const { name, layout } = this.#current;
    // The cut must not leave half of a surrogate pair.
    const stem = name.slice(0, MAX_NAME_LENGTH - COPY_SUFFIX.length).replace(/\p{Cs}$/u, '');
    this.#place(newLevel({ name: stem + COPY_SUFFIX, layout }, 0), this.index + 1);
  }

  move(by: -1 | 1): void {
    const index = this.index + by;
    if (this.#levels[index]) this.#place(this.#current, index);
  }

  delete(): void {
    const { index, current } = this;
    if (index < 0) return;
    this.#levels.splice(index, 1);
    this.#deleted.push(current);
    this.#current = this.#levels[index] ?? this.#levels.at(-1) ?? this.#draft();
    this.#sink.delete(current.id);
  }

  restore(): void {
    if (!this.lastDeleted) return;
    this.#checkRoom(1);
    this.#put(this.#deleted.splice(-1));
  }

  /** Gives a level a position between its new neighbours, so that they need not be written. */
  #place(level: StoredLevel, index: number): void {
    const others = this.#levels.filter(({ id }) => id !== level.id);
    const after = others[index]?.position ?? this.#endPosition();
    const before = others[index - 1]?.position ?? after - 2;
    const position = (before + after) / 2;
    if (before < position && position < after) return this.#put([{ ...level, position }]);
    const renumbered = others.map((other, at) => ({
      ...other,
      position: at < index ? at : at + 1,
    }));
    this.#put([{ ...level, position: index }, ...renumbered]);
  }

  #put(changed: readonly StoredLevel[]): void {
    const byId = new Map([...this.#levels, ...changed].map((level) => [level.id, level]));
    this.#levels = [...byId.values()].sort((first, second) => first.position - second.position);
    this.#current = changed[0] ?? this.#current;
    this.#sink.put(changed);
  }

  /** The random part keeps two tabs from choosing the same position. */
  #endPosition(): number {
    return (this.#levels.at(-1)?.position ?? 0) + 1 + Math.random();
  }

  #draft(): StoredLevel {
    const names = new Set(this.#levels.map(({ name }) => name));
    let number = this.#levels.length + 1;
    while (names.has(`Level ${number}`)) number++;
    return newLevel({ name: `Level ${number}`, layout: emptyLayout() }, this.#endPosition());
  }

  #checkRoom(count: number): void {
    const total = this.#levels.length + count;
    if (total <= MAX_LEVELS) return;
    throw new RangeError(
      `That would make ${counted(total, 'level')}, and a set holds ${counted(MAX_LEVELS, 'level')} at most.`,
    );
  }
}

function newLevel({ name, layout }: Round, position: number): StoredLevel {
  return { id: randomId(), game: GAME_ID, name, layout: rowsOf(layout).join('\n'), position };
}
