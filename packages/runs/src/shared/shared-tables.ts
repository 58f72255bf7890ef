import type { SharedTable } from './answers.js';
import type { SharedScores } from './shared-scores.js';

/** One shared table, as it was last read. */
export interface SharedStanding extends SharedTable {
  mode: string;
  /** The UTC date of a daily challenge's table. */
  day?: string;
}

const FIRST_ROWS = 10;
const ALL_ROWS = 100;

/** What has been read of one game's shared tables, and which of them the visitor has chosen to see. */
export class SharedTables {
  readonly game: string;
  /** A table for each mode, then those of one day. There are none until they are read. */
  shown: readonly SharedStanding[] | undefined;
  /** The days whose challenge has an entry, the latest first. */
  days: readonly string[] = [];
  /** The day to show, instead of the latest. */
  chosenDay: string | undefined;
  /** Whether to read 100 places of each table, instead of 10. */
  expanded = false;

  readonly #shared: SharedScores;
  readonly #modes: readonly string[];
  /** All that the last reading depended on. */
  #readAt: string | undefined;

  constructor(shared: SharedScores, game: string, modes: readonly string[]) {
    this.#shared = shared;
    this.game = game;
    this.#modes = modes;
  }

  /** The day whose tables are shown. */
  get day(): string | undefined {
    return this.days.find((day) => day === this.chosenDay) ?? this.days[0];
  }

  /** Whether `expanded` makes a difference. */
  get expandable(): boolean {
    return (this.shown ?? []).some(({ entries }) => entries.length >= FIRST_ROWS);
  }

  /** Reads the tables, unless they were read at this `revision` of the server's with the same choices. */
  async update(revision: string): Promise<void> {
    const { client, consent } = this.#shared;
    const state = JSON.stringify([revision, consent, this.chosenDay, this.expanded]);
    if (state === this.#readAt) return;
    const modes = await Promise.all(
      this.#modes.map(async (mode) => {
        const [table, days] = await Promise.all([this.#read(mode), client.days(this.game, mode)]);
        return { mode, table, days };
      }),
    );
    this.days = [...new Set(modes.flatMap(({ days }) => days))].sort().reverse();
    const { day = '' } = this;
    const daily = await Promise.all(
      modes.filter(({ days }) => days.includes(day)).map(({ mode }) => this.#read(mode, day)),
    );
    this.shown = [...modes.map(({ table }) => table), ...daily];
    this.#readAt = state;
  }

  #read(mode: string, day?: string): Promise<SharedStanding> {
    return this.#shared
      .table(this.game, mode, { day, limit: this.expanded ? ALL_ROWS : FIRST_ROWS })
      .then((table) => ({ ...table, mode, day }));
  }
}
