import { defineMessage, inEnglish, str, type Message } from '@lilypad-arcade/cabinet/localize';
import { randomId, type StoredLevel } from '@lilypad-arcade/storage';
import type { Write } from '../language.js';
import { rowsOf } from '../levels/layout.js';
import { MAX_LEVELS, MAX_NAME_LENGTH } from '../rules/limits.js';
import type { Round } from '../rules/rounds.js';
import { emptyLayout } from '../sets/cells.js';
import { mend } from '../sets/mend.js';
import { levelName, nameText } from '../sets/names.js';
import { History, type Direction } from './history.js';
import { adding, changing, deleting, type LevelEdit } from './level-edit.js';
import { GAME_ID, type LevelSync } from './level-sync.js';
import { makeRoom } from './positions.js';
import { unusedName } from './wording.js';

/** Says that levels were not added, since the set has no room for them. */
export class SetFullError extends Error {
  readonly forPlayer: Message;

  constructor(total: number) {
    const message = defineMessage(
      str`That would make ${total} {0, plural, one {level} other {levels}}, and a set holds ${MAX_LEVELS} {1, plural, one {level} other {levels}} at most.`,
    );
    super(inEnglish(message));
    this.forPlayer = message;
  }
}

/** A set's levels in order of play, the one being edited, and the history of them all. */
export class LevelSet {
  readonly history = new History();
  readonly sync: LevelSync;
  /** Gives default names. */
  readonly write: Write;
  #record: StoredLevel;
  #index = -1;

  constructor(sync: LevelSync, write: Write) {
    this.sync = sync;
    this.write = write;
    this.#record = this.#draft();
    this.follow();
  }

  /** The levels as they are stored. */
  get levels(): readonly StoredLevel[] {
    return this.sync.levels;
  }

  /** The current level as it is stored. In an empty set it is a draft, which joins when it is changed. */
  get record(): StoredLevel {
    // Until it is stored, its name follows the language.
    return this.#index < 0 ? { ...this.#record, name: this.#unusedName() } : this.#record;
  }

  /** The current level as it is shown and played. */
  get current(): Round {
    return mend(this.record);
  }

  /** The place of the current level, or -1 for a draft. */
  get index(): number {
    return this.#index;
  }

  /**
   * The levels that are played or exported together: all of them, unless a backup or two tabs have
   * overfilled the set. Then it is the full set's worth that holds the current level.
   */
  get part(): { start: number; levels: StoredLevel[] } {
    const start = this.#index - (this.#index % MAX_LEVELS);
    return { start, levels: this.levels.slice(start, start + MAX_LEVELS) };
  }

  /** Finds a level, by default the current one, after the set has changed; or else its neighbour. */
  follow(id = this.#record.id): void {
    const found = this.levels.findIndex((level) => level.id === id);
    const wasDraft = this.#index < 0;
    this.#index = found >= 0 ? found : Math.min(Math.max(this.#index, 0), this.levels.length - 1);
    this.#record = this.levels[this.#index] ?? (wasDraft ? this.#record : this.#draft());
  }

  select(index: number): void {
    this.follow(this.levels[index]?.id);
  }

  /** Changes fields of the current level. Changes with the same `gesture` are undone as one. */
  edit(fields: (level: StoredLevel) => Partial<Round>, gesture?: symbol): void {
    const { record } = this;
    const edit = changing(record.id, fields);
    edit.applyTo(new Map([[edit.id, record]]));
    if (edit.after === edit.before) return;
    this.#commit(this.#index < 0 ? [adding(record), edit] : [edit], gesture);
  }

  /** Puts in all these rounds, by default at the end, or throws and adds none. Shows the first. */
  add(rounds: readonly Round[] = [this.#draft()], index = this.levels.length): void {
    const total = this.levels.length + rounds.length;
    if (total > MAX_LEVELS) throw new SetFullError(total);
    const { position, shifts } = makeRoom(this.levels, index, rounds.length);
    const added = rounds.map((round, at) => adding(this.#newLevel(round, position(at))));
    this.#commit([...added, ...shifts]);
  }

  /** Puts a copy after the current level. */
  copy(): void {
    const name = nameText(levelName(this.current), this.write);
    const copyOf = (stem: string): string =>
      this.write(
        defineMessage(str`${stem} copy`, {
          desc: 'The name of a copy of a level, adding up to 12 characters',
        }),
      );
    // The cut must not leave half of a surrogate pair.
    const stem = name.slice(0, MAX_NAME_LENGTH - copyOf('').length).replace(/\p{Cs}$/u, '');
    this.add([{ ...this.current, name: copyOf(stem) }], this.#index + 1);
  }

  move(by: -1 | 1): void {
    const index = this.#index + by;
    if (!this.levels[index]) return;
    const { position, shifts } = makeRoom(this.levels.toSpliced(this.#index, 1), index, 1);
    const moved = { position: position(0) };
    this.#commit([changing(this.#record.id, () => moved), ...shifts]);
  }

  delete(): void {
    if (this.#index >= 0) this.#commit([deleting(this.#record.id)]);
  }

  /** Undoes or redoes a step and shows its level, or the place where that was. Returns its edits. */
  travel(direction: Direction): LevelEdit[] {
    const edits = this.history.travel(direction);
    // A step's own level comes first, and so last when it is undone.
    const id = edits.at(direction === 'undo' ? -1 : 0)?.id;
    this.follow(id);
    this.sync.apply(edits);
    this.follow(id);
    return edits;
  }

  #commit(edits: readonly LevelEdit[], gesture?: symbol): void {
    this.history.record(edits, gesture);
    this.sync.apply(edits);
    this.follow(edits[0]?.id);
  }

  #draft(): StoredLevel {
    return this.#newLevel({ name: this.#unusedName(), layout: emptyLayout() }, 0);
  }

  #unusedName(): string {
    return unusedName((number) => this.write(defineMessage(str`Level ${number}`)), this.levels);
  }

  #newLevel({ name, author, layout, bonuses }: Round, position: number): StoredLevel {
    const { set } = this.sync;
    return {
      id: randomId(),
      game: GAME_ID,
      ...(set && { set: set.id }),
      name,
      ...(author && { author }),
      layout: rowsOf(layout).join('\n'),
      ...(bonuses !== undefined && { bonuses }),
      position,
    };
  }
}
