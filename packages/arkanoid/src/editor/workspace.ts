import { defineMessage, str } from '@lilypad-arcade/cabinet/localize';
import { OWN_SET, type StoredSet } from '@lilypad-arcade/storage';
import type { Write } from '../language.js';
import { importFiles, type FileReport } from '../sets/import-files.js';
import { levelName, setName } from '../sets/names.js';
import { EditorState } from './editor-state.js';
import { LevelSet } from './level-set.js';
import type { SetCatalog } from './set-catalog.js';
import { Toolbox } from './toolbox.js';
import { unusedName } from './wording.js';

interface WorkspaceSetup {
  catalog: SetCatalog;
  /** The id of the set to begin with. */
  first: string;
  /** Gives default names. */
  write: Write;
  onChange: () => void;
  /** Is told the id of each set that is opened. */
  onOpen: (id: string) => void;
  signal: AbortSignal;
}

/** One visit to the editor: which set is open, and what is done to whole sets. */
export class Workspace {
  readonly catalog: SetCatalog;
  readonly tools: Toolbox;
  /** The open set. There is none until one has been read. */
  state: EditorState | undefined;
  /** The id of the set that is open, or is being opened. */
  chosen: string;
  /** What the player is being asked about the open set. */
  question: 'rename' | 'delete' | undefined;
  /** What came of the last import. */
  reports: FileReport[] = [];
  readonly #setup: WorkspaceSetup;
  /** Each set keeps its current level and its history while others are open. */
  readonly #states = new Map<string, EditorState>();
  #watching: AbortController | undefined;

  constructor(setup: WorkspaceSetup) {
    const { catalog, first, onChange, signal } = (this.#setup = setup);
    this.catalog = catalog;
    this.chosen = first;
    this.tools = new Toolbox(onChange);
    catalog.watch((erased) => this.#followCatalog(erased), signal);
    signal.addEventListener('abort', () => this.#watching?.abort());
  }

  /** The open set, unless that is the player's own. */
  get named(): StoredSet | undefined {
    const set = this.state?.set.sync.set;
    return set && (this.#find(set.id) ?? set);
  }

  /** Opens the set with this id, or the player's own if there is none. */
  choose(id: string): void {
    const set = this.#find(id);
    if (set || id === OWN_SET) this.#open(set);
    else
      this.#open(undefined, (state) =>
        state.warn(defineMessage('That set is not in this browser.')),
      );
  }

  ask(question: Workspace['question']): void {
    this.question = question;
    this.#setup.onChange();
  }

  /** Makes an empty set, opens it and asks for its name. */
  create(): Promise<void> {
    return this.#attempt(async () => {
      const numbered = (number: string): string =>
        this.#setup.write(
          defineMessage(str`Set ${number}`, { desc: 'The name of a new set of levels' }),
        );
      const set = await this.catalog.add(unusedName(numbered, this.catalog.sets));
      this.#open(set, () => this.ask('rename'));
    });
  }

  /** Renames the open set. With no text, it keeps its name. */
  async rename(typed: string): Promise<void> {
    const [set, name] = [this.named, typed.trim()];
    this.ask(undefined);
    if (set && name) await this.#attempt(() => this.catalog.rename(set, name));
  }

  /** Deletes the open set, and opens the player's own. */
  async delete(): Promise<void> {
    const set = this.named;
    this.ask(undefined);
    if (!set) return;
    const own = this.#stateOf(undefined);
    this.#open(undefined);
    await this.#attempt(async () => {
      await this.catalog.delete(set);
      this.#states.delete(set.id);
      own.say(defineMessage(str`Deleted the set “${setName(set)}”.`));
    }, own);
  }

  /** Puts a copy of the current level at the end of another set. */
  async copyTo(id: string): Promise<void> {
    const [from, set] = [this.state, this.#find(id)];
    if (!from || (!set && id !== OWN_SET)) return;
    const level = from.set.current;
    await this.catalog.levelsOf(set).load();
    from.change(
      () => this.#stateOf(set).set.add([level]),
      defineMessage(str`Copied “${levelName(level)}” to “${setName(set)}”.`, {
        desc: 'A level, and then a set',
      }),
    );
  }

  /** Makes each file a set of its own, and opens the first. */
  async import(files: readonly File[]): Promise<void> {
    if (files.length === 0) return;
    this.state?.say(defineMessage('Importing…'));
    const reports = await importFiles(files);
    const show = (): void => {
      this.reports = reports;
      this.state?.say();
    };
    show();
    const [first] = reports.flatMap((report) => (report.outcome === 'failed' ? [] : report.set));
    if (first) this.#open(first, show);
  }

  #find(id: string): StoredSet | undefined {
    return this.catalog.sets.find((set) => set.id === id);
  }

  #followCatalog(erased: boolean): void {
    if (erased) {
      // Undo must not bring back what was erased.
      this.#states.clear();
      this.state = undefined;
      this.#open(undefined);
    } else if (!this.#watching) this.choose(this.chosen);
    this.#setup.onChange();
  }

  /** The set that was open stays on show until this one has been read. */
  #open(set: StoredSet | undefined, whenShown?: (state: EditorState) => void): void {
    if (this.#setup.signal.aborted) return;
    this.chosen = set?.id ?? OWN_SET;
    this.#watching?.abort();
    this.#watching = new AbortController();
    const sync = this.catalog.levelsOf(set);
    let shown = false;
    sync.watch(() => {
      if (sync.deleted) return this.#leaveDeleted(sync.set);
      const state = this.#stateOf(set);
      state.follow();
      if (!shown) {
        shown = true;
        this.#show(state);
        whenShown?.(state);
      }
      if (sync.takeRescue()) {
        state.warn(
          defineMessage(
            'Another tab deleted this set. The levels that you were changing are kept.',
          ),
        );
      }
      this.#setup.onChange();
    }, this.#watching.signal);
    this.#setup.onChange();
  }

  #show(state: EditorState): void {
    this.state?.endTyping();
    this.state = state;
    this.question = undefined;
    this.reports = [];
    this.#setup.onOpen(this.chosen);
  }

  #leaveDeleted(set: StoredSet | undefined): void {
    this.#states.delete(this.chosen);
    const notice = defineMessage(str`The set “${setName(set)}” was deleted in another tab.`);
    this.#open(undefined, (state) => state.warn(notice));
  }

  #stateOf(set: StoredSet | undefined): EditorState {
    const id = set?.id ?? OWN_SET;
    const { write, onChange } = this.#setup;
    const state =
      this.#states.get(id) ??
      new EditorState(new LevelSet(this.catalog.levelsOf(set), write), this.tools, onChange);
    this.#states.set(id, state);
    return state;
  }

  async #attempt(work: () => Promise<void>, reportTo = this.state): Promise<void> {
    try {
      await work();
    } catch (error) {
      reportTo?.warn({ storageError: error });
    }
    this.#setup.onChange();
  }
}
