import { copyText } from '@lilypad-arcade/cabinet/menus';
import { hasBreakable, LevelTextError, readLevelFile } from '../levels/index.js';
import type { Round } from '../rules/rounds.js';
import type { Brush } from './brushes.js';
import type { Direction } from './history.js';
import { SetFullError, type LevelSet } from './level-set.js';
import { mend, paintable } from './mend.js';
import { columnsOf, mirrored, paint, type Cell } from './painting.js';
import { counted, describeTravel } from './wording.js';

const nameFrom = (typed: string): string => typed.trim() || 'Untitled';

/** The state of the editor around its levels: the tools in hand, and what was last said. */
export class EditorState {
  readonly set: LevelSet;
  brush: Brush = 'G';
  mirror = false;
  /** The outcome of the last thing done to the set. */
  notice = { text: '', failed: false };
  /** The share link on show. It holds only while its level is current and unchanged. */
  shared: { level: Round; link: string; copied: boolean } | undefined;
  #typing: { text: string; gesture: symbol } | undefined;
  readonly #onChange: () => void;

  constructor(set: LevelSet, onChange: () => void) {
    this.set = set;
    this.#onChange = onChange;
  }

  /** What the name field holds: the text as it is being typed, for as long as that gives the name. */
  get nameText(): string {
    const { name } = this.set.current;
    return this.#typing && nameFrom(this.#typing.text) === name ? this.#typing.text : name;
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
      this.say(`“${current.name}” was deleted in another tab.`, true);
    }
  }

  choose(brush: Brush): void {
    this.brush = brush;
    this.#onChange();
  }

  toggleMirror(): void {
    this.mirror = !this.mirror;
    this.#onChange();
  }

  paint(cells: readonly Cell[], brush: Brush, stroke?: symbol): void {
    const columns = columnsOf(this.set.current.layout);
    const all = this.mirror ? cells.flatMap((cell) => [cell, mirrored(cell, columns)]) : cells;
    this.change((set) =>
      set.edit((level) => ({ layout: paint(paintable(level), all, brush) }), stroke),
    );
  }

  /** All that is typed until `endTyping` is undone as one. */
  typeName(text: string): void {
    const gesture = this.#typing?.gesture ?? Symbol('typing');
    this.#typing = { text, gesture };
    this.change((set) => set.edit(() => ({ name: nameFrom(text) }), gesture));
  }

  endTyping(): void {
    this.#typing = undefined;
    this.#onChange();
  }

  travel(direction: Direction): void {
    if (!this.set.history.can(direction)) return;
    const edits = this.set.travel(direction);
    this.say(describeTravel(direction, edits, this.set.current.name));
  }

  /** Does something to the set, and says `done`, or that there is no room for it. */
  change(action: (set: LevelSet) => void, done = ''): void {
    try {
      action(this.set);
      this.say(done);
    } catch (error) {
      if (!(error instanceof SetFullError)) throw error;
      this.say(error.message, true);
    }
  }

  /** Appends all the levels of a file, or none. */
  async import(file: File): Promise<void> {
    try {
      const rounds = await readLevelFile(file);
      this.set.add(rounds);
      this.say(`Added ${counted(rounds.length, 'level')} from “${file.name}”.`);
    } catch (error) {
      const known = error instanceof LevelTextError || error instanceof SetFullError;
      const reason = known ? error.message : 'The file cannot be read.';
      this.say(`Nothing was added from “${file.name}”. ${reason}`, true);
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

  say(text: string, failed = false): void {
    this.notice = { text, failed };
    this.#onChange();
  }
}
