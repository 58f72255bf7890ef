import { hasBreakable, readLevelFile } from '../levels/index.js';
import type { Round } from '../rules/rounds.js';
import type { Brush } from './brushes.js';
import type { LevelSet } from './level-set.js';
import { columnsOf, mirrored, paint, type Cell } from './painting.js';
import { counted, reasonOf } from './wording.js';

/** The state of the editor around its levels: the tools in hand, and what was last said. */
export class EditorState {
  readonly set: LevelSet;
  brush: Brush = 'G';
  mirror = false;
  /** The outcome of the last thing done to the set. */
  notice = { text: '', failed: false };
  /** The share link on show. It holds only while its level is current and unchanged. */
  shared: { level: Round; link: string; copied: boolean } | undefined;
  readonly #onChange: () => void;

  constructor(set: LevelSet, onChange: () => void) {
    this.set = set;
    this.#onChange = onChange;
  }

  /** The levels that have something to break. */
  get playable(): Round[] {
    return this.set.levels.filter(({ layout }) => hasBreakable(layout));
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
    const { layout } = this.set.current;
    const twins = this.mirror ? cells.map((cell) => mirrored(cell, columnsOf(layout))) : [];
    const painted = paint(layout, [...cells, ...twins], brush);
    if (painted !== layout) this.change((set) => set.edit(painted, stroke));
  }

  /** Does something to the set, and says `done`, or why it could not be done. */
  change(action: (set: LevelSet) => void, done = ''): void {
    try {
      action(this.set);
      this.#say(done, false);
    } catch (error) {
      this.#say(reasonOf(error), true);
    }
  }

  /** Appends all the levels of a file, or none. */
  async import(file: File): Promise<void> {
    try {
      const rounds = await readLevelFile(file);
      this.set.add(rounds);
      this.#say(`Added ${counted(rounds.length, 'level')} from “${file.name}”.`, false);
    } catch (error) {
      this.#say(`Nothing was added from “${file.name}”. ${reasonOf(error)}`, true);
    }
  }

  /** Shows a link to the current level, and copies it if the browser allows. */
  async share(link: string): Promise<void> {
    const shared = { level: this.set.current, link, copied: false };
    this.shared = shared;
    this.#onChange();
    try {
      await navigator.clipboard.writeText(link);
      shared.copied = true;
      this.#onChange();
    } catch {
      // The link is on show, to be copied by hand.
    }
  }

  #say(text: string, failed: boolean): void {
    this.notice = { text, failed };
    this.#onChange();
  }
}
