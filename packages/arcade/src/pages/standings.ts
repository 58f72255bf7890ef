import { playedDays, scoreTable, utcDay } from '@lilypad-arcade/runs';
import type { ArcadeStorage, Score, ScoreStore } from '@lilypad-arcade/storage';
import type { ModeName } from '../modes.js';
import { sortTables, type Table } from './tables.js';

const CHART_RUNS = 20;
const FIRST_PAGE_ROWS = 10;
const PAGE_ROWS = 100;

/** What the scores page shows of one table. */
export interface Standing extends Table {
  /** How many better runs come before `rows`. */
  offset: number;
  rows: Score[];
  /** The latest first. */
  recent: Score[];
}

/** Where the page of a table that starts at `offset` ends: 1 to 10, 11 to 100, then hundreds. */
export function pageEnd(offset: number): number {
  return offset === 0 ? FIRST_PAGE_ROWS : offset - (offset % PAGE_ROWS) + PAGE_ROWS;
}

/**
 * What has been read of one game's scores, and which of them the visitor has chosen to see. Reading
 * the rows is quick. Listing and counting take longer the more there is, so they are steps apart.
 */
export class Standings {
  readonly game: string;
  readonly modes: readonly ModeName[];
  /** A table for each mode, every other that has scores, and the daily ones of one day. */
  shown: readonly Standing[] = [];
  /** The days whose challenge was played, the latest first. */
  days: readonly string[] = [];
  /** By table. */
  readonly plays = new Map<string, number>();
  /** By table, where its chosen page starts. */
  readonly offsets = new Map<string, number>();
  /** The ids of the runs that can be watched. */
  recorded: ReadonlySet<string> = new Set();
  chosenDay: string | undefined;

  readonly #counted = new Set<string>();
  /** Until they are listed, the ones that a visitor most likely came for. */
  #tables: readonly Table[];

  constructor(game: string, modes: readonly ModeName[]) {
    this.game = game;
    this.modes = modes;
    const day = utcDay();
    const variants = [{}, { slowed: true }, { day }, { day, slowed: true }];
    const likely = modes.flatMap(({ id }) => variants.map((variant) => scoreTable(id, variant)));
    this.#tables = sortTables(modes, likely);
  }

  /** The day whose tables are shown: the chosen one, or else the latest. */
  get day(): string {
    return this.days.find((day) => day === this.chosenDay) ?? this.days[0] ?? utcDay();
  }

  async list({ scores }: ArcadeStorage): Promise<void> {
    const names = await scores.listTables(this.game);
    this.#tables = sortTables(this.modes, [...this.modes.map(({ id }) => id), ...names]);
    this.days = playedDays(names);
    this.#counted.clear();
  }

  async read({ scores, records }: ArcadeStorage): Promise<void> {
    const shownDay = this.day;
    const tables = this.#tables.filter(({ day = shownDay }) => day === shownDay);
    const standings = await Promise.all(tables.map((table) => this.#readTable(scores, table)));
    this.recorded = new Set(await records.list(this.game));
    this.shown = standings.filter(
      ({ name, rows }) => rows.length > 0 || this.modes.some(({ id }) => id === name),
    );
  }

  /** Counts the tables that are shown, each once after a listing. */
  async count({ scores }: ArcadeStorage): Promise<void> {
    await Promise.all(
      this.shown.map(async ({ name }) => {
        if (this.#counted.has(name)) return;
        this.#counted.add(name);
        this.plays.set(name, await scores.count(this.game, name));
      }),
    );
  }

  async #readTable(scores: ScoreStore, table: Table): Promise<Standing> {
    const offset = this.offsets.get(table.name) ?? 0;
    const [rows, recent] = await Promise.all([
      scores.top(this.game, table.name, pageEnd(offset) - offset, offset),
      scores.recent(this.game, table.name, CHART_RUNS),
    ]);
    if (rows.length > 0 || offset === 0) return { ...table, offset, rows, recent };
    // The chosen page has been erased.
    this.offsets.delete(table.name);
    return this.#readTable(scores, table);
  }
}
