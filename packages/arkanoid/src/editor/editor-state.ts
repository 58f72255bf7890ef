import { defineMessage, str, type Message } from '@lilypad-arcade/cabinet/localize';
import { copyText } from '@lilypad-arcade/cabinet/menus';
import { hasBreakable } from '../levels/index.js';
import type { Round } from '../rules/rounds.js';
import { columnsOf, isBlank, mirrored, type Cell } from '../sets/cells.js';
import { mend } from '../sets/mend.js';
import { levelName, nameText } from '../sets/names.js';
import type { Sentence } from '../sets/sentences.js';
import type { Brush, Layer } from './brushes.js';
import type { Direction } from './history.js';
import { SetFullError, type LevelSet } from './level-set.js';
import { paintable } from './paintable.js';
import { paint, resized, withBonusGrid, type Layers } from './painting.js';
import { isBlankFrom, sameLayers } from './revert-layers.js';
import type { Toolbox } from './toolbox.js';
import { describeTravel } from './wording.js';

/** What is typed about a level. */
export type TextField = 'name' | 'author';

/** The editing of one set: what the tools do to its levels, and what was last said. */
export class EditorState {
  readonly set: LevelSet;
  readonly tools: Toolbox;
  /** The outcome of the last thing done to the set. */
  notice: { sentences: readonly Sentence[]; failed: boolean } = { sentences: [], failed: false };
  /** What the last thing done took out of the level unseen, for the palette to say. */
  removed: Layer | undefined;
  /** The share link on show. It holds only while its level is current and unchanged. */
  shared: { level: Round; link: string; copied: boolean } | undefined;
  #typing: { field: TextField; text: string; gesture: symbol } | undefined;
  /** The level before a series of widths, and after the latest. */
  #resizing: { id: string; from: Layers; to: Layers; gesture: symbol } | undefined;
  readonly #onChange: () => void;

  constructor(set: LevelSet, tools: Toolbox, onChange: () => void) {
    this.set = set;
    this.tools = tools;
    this.#onChange = onChange;
  }

  /** Whether any level of the set has something to break. */
  get canPlay(): boolean {
    // The quick test spares a set of empty levels the mending.
    return this.set.part.levels.some(
      (level) => hasBreakable(level.layout) && hasBreakable(mend(level).layout),
    );
  }

  /** The set as it is played and exported. */
  get rounds(): Round[] {
    return this.set.part.levels.map(mend);
  }

  /** Catches up with what storage holds. */
  follow(): void {
    const { record, index, current } = this.set;
    this.set.follow();
    if (index >= 0 && this.set.record.id !== record.id) {
      this.warn(
        defineMessage(str`“${levelName(current)}” was deleted in another tab.`, {
          desc: 'The value is the name of a level',
        }),
      );
    }
  }

  /** What a field holds: the text as it is being typed, for as long as that gives its value. */
  textOf(field: TextField): string {
    const value = this.set.current[field];
    const typed = this.#typing?.field === field ? this.#typing.text : undefined;
    return typed !== undefined && this.#valueFrom(field, typed) === value ? typed : (value ?? '');
  }

  /** Cells that are painted with the same `stroke` are undone as one. */
  paint(cells: readonly Cell[], brush: Brush, stroke?: symbol): void {
    const columns = columnsOf(this.set.current.layout);
    const { mirror } = this.tools;
    const all = mirror ? cells.flatMap((cell) => [cell, mirrored(cell, columns)]) : cells;
    this.change((set) => set.edit((level) => paint(paintable(level), all, brush), stroke));
  }

  /** A series of widths is undone as one. */
  resize(columns: number): void {
    const { record } = this.set;
    const last = this.#resizing?.id === record.id ? this.#resizing : undefined;
    // Keys pass through other widths on their way, which must cut nothing off.
    const whole = (level: Layers): Layers =>
      last && sameLayers(level, last.to) ? last.from : level;
    const from = whole(record);
    const gesture = last?.from === from ? last.gesture : Symbol('resizing');
    this.#resizing = { id: record.id, from, to: resized(from, columns), gesture };
    this.change((set) => set.edit((level) => resized(whole(level), columns), gesture));
    if (!isBlankFrom(from, columns)) this.#sayRemoved('layout');
  }

  /** A level drops either random capsules or its own bonuses, so turning them on removes those. */
  setRandomCapsules(on: boolean): void {
    const hadBonuses = !isBlank(this.set.record.bonuses);
    this.change((set) => set.edit(on ? () => ({ bonuses: undefined }) : withBonusGrid));
    if (on && hadBonuses) this.#sayRemoved('bonuses');
  }

  /** All that is typed in a field until `endTyping` is undone as one. */
  type(field: TextField, text: string): void {
    const gesture = this.#typing?.field === field ? this.#typing.gesture : Symbol('typing');
    this.#typing = { field, text, gesture };
    this.change((set) => set.edit(() => ({ [field]: this.#valueFrom(field, text) }), gesture));
  }

  endTyping(): void {
    this.#typing = undefined;
    this.#onChange();
  }

  travel(direction: Direction): void {
    if (!this.set.history.can(direction)) return;
    const edits = this.set.travel(direction);
    this.say(describeTravel(direction, edits, levelName(this.set.current)));
  }

  /** Does something to the set, and says `done`, or that there is no room for it. */
  change(action: (set: LevelSet) => void, ...done: Message[]): void {
    try {
      action(this.set);
      this.say(...done);
    } catch (error) {
      if (!(error instanceof SetFullError)) throw error;
      this.warn(error.forPlayer);
    }
  }

  /** Shows a link to the current level, and copies it if the browser allows. */
  async share(link: string): Promise<void> {
    const shared = { level: this.set.current, link, copied: false };
    this.shared = shared;
    this.#onChange();
    shared.copied = await copyText(link);
    this.#onChange();
  }

  /** With nothing to say, it clears the notice. */
  say(...sentences: Message[]): void {
    this.notice = { sentences, failed: false };
    this.removed = undefined;
    this.#onChange();
  }

  warn(sentence: Sentence): void {
    this.notice = { sentences: [sentence], failed: true };
    this.removed = undefined;
    this.#onChange();
  }

  #sayRemoved(layer: Layer): void {
    this.removed = layer;
    this.#onChange();
  }

  #valueFrom(field: TextField, typed: string): string | undefined {
    if (field === 'author') return typed.trim() || undefined;
    return nameText(levelName({ name: typed }), this.set.write);
  }
}
