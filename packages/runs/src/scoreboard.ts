import type { NewScore, Score, UnsavedRuns } from '@lilypad-arcade/storage';
import { parseScoreTable, playedDays } from './daily.js';
import { UNNAMED } from './player-name.js';
import type { RunStorage, StorageClient } from './storage-client.js';

const TABLE_ROWS = 5;

interface Entry {
  score: Score;
  /** Held only until it is stored. */
  record: unknown;
  /** A score is `listed` once its table has been read since it was stored. */
  state: 'pending' | 'stored' | 'listed';
}

interface ScoreboardSetup {
  game: string;
  client: StorageClient;
  playerName: (storage: RunStorage) => Promise<string>;
  onChange: () => void;
}

/** A game's score tables: what is stored, with the runs of this visit that may not be yet. */
export class Scoreboard {
  readonly #setup: ScoreboardSetup;
  readonly #tables = new Map<string, readonly Score[]>();
  #entries: Entry[] = [];
  #watched: string | undefined;
  /** The names of the stored tables. There may be thousands, so only a daily run has them read. */
  #names: readonly string[] | undefined;
  #namesAreStale = true;

  constructor(setup: ScoreboardSetup) {
    this.#setup = setup;
  }

  get unsaved(): UnsavedRuns['scores'] {
    return this.#entries.flatMap(({ score, record, state }) =>
      state === 'pending' ? { ...score, record } : [],
    );
  }

  /** The days whose challenge has a score. There are none in a storage that cannot list its tables. */
  get days(): string[] {
    if (!this.#names) return [];
    return playedDays([...this.#names, ...this.#entries.map(({ score }) => score.mode)]);
  }

  /** The best few runs of a table. */
  top(table: string): Score[] {
    // Of one run's rows with the same score, the first here has the latest name.
    const rows = [
      ...this.#entries.flatMap(({ score, state }) =>
        score.mode === table && state !== 'listed' ? score : [],
      ),
      ...(this.#tables.get(table) ?? []),
    ].sort((first, second) => second.score - first.score);
    return rows
      .filter((row, index) => index === rows.findIndex(({ id }) => id === row.id))
      .sort((first, second) => second.score - first.score || first.date - second.date)
      .slice(0, TABLE_ROWS);
  }

  /** Whether a run that was entered beats every other. That is not known until the table is read. */
  isNewBest(id: string): boolean {
    const own = this.#entryOf(id)?.score;
    if (!own?.score || !this.#tables.has(own.mode)) return false;
    const [best, second] = this.top(own.mode);
    return best?.id === id && best.score === own.score && own.score > (second?.score ?? 0);
  }

  /** Reads a table, unless it is the one that is already followed. */
  watch(table: string): void {
    if (table === this.#watched) return;
    this.#watched = table;
    this.#readWatched();
  }

  /** Reads what somebody else may have written. */
  reload(): void {
    this.#namesAreStale = true;
    this.#readWatched();
  }

  /** Enters a run under its own name or the player's. It resolves once that is stored. */
  enter({ record, ...result }: Omit<Score, 'game' | 'name'> & Partial<NewScore>): Promise<void> {
    const entry: Entry = {
      score: { name: '', ...result, game: this.#setup.game },
      record,
      state: 'pending',
    };
    this.#entries.push(entry);
    return this.#store(entry);
  }

  rename(id: string, name: string): boolean {
    const entry = this.#entryOf(id);
    if (!entry) return false;
    entry.score = { ...entry.score, name: name || UNNAMED };
    void this.#store(entry);
    return true;
  }

  forget(): void {
    this.#entries = [];
    this.#tables.clear();
    this.#names = undefined;
  }

  #entryOf(id: string): Entry | undefined {
    return this.#entries.findLast(({ score }) => score.id === id);
  }

  #store(entry: Entry): Promise<void> {
    const { client, playerName, onChange } = this.#setup;
    entry.state = 'pending';
    onChange();
    return client.write(entry, async (storage) => {
      const name = entry.score.name || (await playerName(storage));
      if (name) entry.score = { ...entry.score, name: entry.score.name || name };
      const { score } = entry;
      if (!this.#entries.includes(entry)) return;
      const kept = storage.records && { record: entry.record };
      await storage.scores.add({ ...score, name: score.name || UNNAMED, ...kept });
      entry.record = undefined;
      if (entry.score === score) entry.state = 'stored';
      this.#readWatched();
    });
  }

  #readWatched(): void {
    const { client, game, onChange } = this.#setup;
    const table = this.#watched;
    if (!table) return;
    void client.read(this, (storage) => this.#read(storage, table));
    if (!this.#namesAreStale || !parseScoreTable(table).day) return;
    this.#namesAreStale = false;
    void client.read('table-names', async ({ scores }) => {
      this.#names = await scores.listTables?.(game);
      onChange();
    });
  }

  async #read({ scores }: RunStorage, table: string): Promise<void> {
    const stored = this.#entries.filter(
      ({ score, state }) => score.mode === table && state === 'stored',
    );
    this.#tables.set(table, await scores.top(this.#setup.game, table, TABLE_ROWS));
    for (const entry of stored) if (entry.state === 'stored') entry.state = 'listed';
    this.#setup.onChange();
  }
}
