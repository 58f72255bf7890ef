import type { Rules, Run } from '@lilypad-arcade/engine';
import { isFurther, type SavedRun, type SaveStore } from '@lilypad-arcade/storage';
import type { RunSubject } from './events.js';
import { isTooNew } from './find-save.js';
import { toSave } from './missed-runs.js';
import type { StorageClient } from './storage-client.js';

// No tab overwrites a save. Each write is a new revision, which deletes only those that this tab
// wrote, took up or found to be behind. Tabs that part ways thus leave a revision each, and storage
// lists the furthest.

interface Entry {
  save: SavedRun;
  /** Its revisions that may be in storage, and that the next write or its end may delete. */
  revisions: Set<string>;
  stored: boolean;
  /** It was here on opening, or was last played here, rather than in another tab. */
  own: boolean;
  /** The run in memory of which `save` is the moment at `tick`. */
  moment?: { run: Run; tick: number };
}

interface SavesSetup {
  rules: Rules;
  client: StorageClient;
  now: () => number;
  /** Called when a save has been written or deleted. */
  onStored: () => void;
}

const revisionOf = (save: SavedRun): string => save.revision ?? save.id;

/** A game's unfinished runs as this tab knows them, whether or not storage has taken them yet. */
export class Saves {
  readonly #setup: SavesSetup;
  readonly #entries = new Map<string, Entry>();
  /** The revisions of runs that have ended here. They stay in storage until the score is stored. */
  readonly #ended = new Set<string>();
  #loaded = false;

  constructor(setup: SavesSetup) {
    this.#setup = setup;
  }

  /** Newest first. */
  get all(): SavedRun[] {
    return [...this.#entries.values()]
      .map(({ save }) => save)
      .sort((first, second) => second.date - first.date);
  }

  get unsaved(): SavedRun[] {
    return [...this.#entries.values()].flatMap(({ save, stored }) => (stored ? [] : save));
  }

  get(id: string): SavedRun | undefined {
    return this.#entries.get(id)?.save;
  }

  isOwn(id: string): boolean {
    return this.#entries.get(id)?.own ?? false;
  }

  /** Whether a run in memory stands just where its save does. */
  isAt(id: string, run: Run): boolean {
    const moment = this.#entries.get(id)?.moment;
    return moment?.run === run && moment.tick === run.tick;
  }

  /** Notes that a save has been opened as this run. */
  open(id: string, run: Run): void {
    const entry = this.#entries.get(id);
    if (entry) Object.assign(entry, { own: true, moment: { run, tick: run.tick } });
  }

  /** Saves a run as it stands, unless it already is. */
  put(subject: RunSubject): void {
    const { rules, now } = this.#setup;
    const { run, metadata } = subject;
    if (this.isAt(metadata.id, run) && this.get(metadata.id)?.slowed === metadata.slowed) return;
    const moment = toSave(rules, subject, now());
    if (!moment) return;
    const { outcome, ...save } = moment;
    if (outcome === 'playing') void this.add(save, run);
  }

  /** Writes a save, which may be that of a run in memory. It resolves once that is stored. */
  add(save: SavedRun, run?: Run): Promise<void> {
    const entry = Object.assign(this.#entries.get(save.id) ?? { revisions: new Set<string>() }, {
      save,
      stored: false,
      own: true,
      moment: run && { run, tick: run.tick },
    });
    return this.#write(entry);
  }

  /** Takes on the saves that another could not write, and its knowledge of which runs have ended. */
  takeOver(other: Saves): void {
    for (const revision of other.#ended) this.#ended.add(revision);
    for (const entry of other.#entries.values()) {
      if (entry.stored) continue;
      other.#entries.delete(entry.save.id);
      void other.#setup.client.write(entry, () => undefined);
      void this.#write({ ...entry, moment: undefined });
    }
  }

  #write(entry: Entry): Promise<void> {
    const { client, onStored } = this.#setup;
    const { save } = entry;
    const revision = revisionOf(save);
    this.#entries.set(save.id, entry);
    return client.write(
      entry,
      async ({ saves }) => {
        if (!saves) return;
        const supersedes = [...entry.revisions].filter((other) => other !== revision);
        entry.revisions.add(revision);
        try {
          await saves.put({ ...save, supersedes });
        } catch (error) {
          entry.revisions.delete(revision);
          throw error;
        }
        for (const other of supersedes) entry.revisions.delete(other);
        entry.stored ||= entry.save === save;
        onStored();
      },
      { urgent: true },
    );
  }

  /** Forgets a run at once, and deletes its save when `scored` says that it is not needed. */
  end(id: string, scored?: Promise<void>): void {
    const entry = this.#entries.get(id);
    if (!entry) return;
    this.#entries.delete(id);
    for (const revision of [revisionOf(entry.save), ...entry.revisions]) this.#ended.add(revision);
    void Promise.resolve(scored).then(() =>
      this.#setup.client.write(entry, async ({ saves }) => {
        await saves?.delete(id, [...entry.revisions]);
        this.#setup.onStored();
      }),
    );
  }

  /** After an erase: deletes whatever was written since, and starts afresh. */
  forget(): void {
    for (const id of this.#entries.keys()) this.end(id);
  }

  /**
   * Takes in what storage holds, and then calls `onRead` in the same task. A save that is still to be
   * written, or whose run is in play, is never replaced.
   */
  async read(
    store: SaveStore,
    isInPlay: (id: string) => boolean,
    onRead: () => void,
  ): Promise<void> {
    // Only what was already stored when the question was put can be judged by the answer.
    const settled = new Set([...this.#entries.values()].map(({ stored, save }) => stored && save));
    const { rules } = this.#setup;
    const listed = await store.list(rules.id);
    const found = new Map(listed.map((save) => [save.id, save]));
    const isSettled = ({ save }: Entry): boolean => settled.has(save) && !isInPlay(save.id);

    for (const [id, entry] of this.#entries) {
      if (isSettled(entry) && !found.has(id)) this.#entries.delete(id);
    }
    for (const save of listed) {
      const entry = this.#entries.get(save.id);
      const revisions = [revisionOf(save), ...(save.supersedes ?? [])];
      if (this.#ended.has(revisionOf(save)) || isTooNew(rules, save)) continue;
      if (!entry || (isSettled(entry) && revisionOf(entry.save) !== revisionOf(save))) {
        const own = !this.#loaded;
        this.#entries.set(save.id, { save, revisions: new Set(revisions), stored: true, own });
      } else if (!isFurther(save, entry.save)) {
        for (const revision of revisions) entry.revisions.add(revision);
      }
    }
    this.#loaded = true;
    onRead();
  }
}
