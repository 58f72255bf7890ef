import type { Effect } from '@lilypad-arcade/sound';
import type { NewScore, Score } from '@lilypad-arcade/storage';
import { ExtraController } from './extra-controller.js';
import { UNNAMED } from './player-name.js';

const TABLE_ROWS = 5;
/** It waits for the game's own last sound, and for the badge. */
const NEW_BEST_FANFARE: Effect = ['C5', 'E5', 'G5', 'C6', 'E6'].map((pitch, index) => ({
  wave: 'triangle',
  pitch,
  seconds: 0.18 + index * 0.08,
  delaySeconds: 1 + index * 0.09,
}));

/** Stores finished runs, and knows the best of the current table. */
export class ScoresController extends ExtraController {
  top: readonly Score[] = [];
  /** The last run, if it entered the table. */
  latest: NewScore | undefined;
  isNewBest = false;
  /** By table, so that the display has a best even where nothing is stored. */
  readonly #bests = new Map<string, number>();
  #shownTable: string | undefined;

  get best(): number {
    return this.#bests.get(this.extras.entry.table) ?? 0;
  }

  protected override connect(): void {
    this.#shownTable = undefined;
    this.phaseEntered();
  }

  hostUpdated(): void {
    if (this.extras.entry.table === this.#shownTable) return;
    this.top = [];
    void this.load();
  }

  /** Stores a run at once, under the last name used, so that closing the tab loses nothing. */
  override phaseEntered(): void {
    const { play, game, settings } = this.machine;
    const { ticket, ranked, table } = this.extras.entry;
    if (play.phase !== 'over' || !play.run || ticket.id === this.latest?.id) return;
    const { score, level } = play.run.status;
    this.isNewBest = ranked && score > this.best;
    this.latest = undefined;
    if (!ranked) return;
    if (this.isNewBest) {
      this.#bests.set(table, score);
      this.extras.sound.play(NEW_BEST_FANFARE);
    }
    const name = settings.values.playerName || UNNAMED;
    void this.#store({ id: ticket.id, game: game.rules.id, mode: table, name, score, level });
  }

  rename(typed: string): void {
    const playerName = typed.trim();
    this.machine.settings.change({ playerName });
    if (this.latest) void this.#store({ ...this.latest, name: playerName || UNNAMED });
  }

  async load(): Promise<void> {
    const { game, host } = this.machine;
    const { storage, entry } = this.extras;
    const table = (this.#shownTable = entry.table);
    const top = await storage.use(({ scores }) => scores.top(game.rules.id, table, TABLE_ROWS));
    if (!top) return;
    // While storage is failing, it may not have the best of this visit.
    this.#bests.set(
      table,
      Math.max(top[0]?.score ?? 0, (storage.problem && this.#bests.get(table)) || 0),
    );
    if (table === this.#shownTable) this.top = top;
    host.requestUpdate();
  }

  async #store(score: NewScore): Promise<void> {
    this.latest = score;
    const { storage } = this.extras;
    await storage.use(async ({ scores }) => {
      await scores.add(score);
      storage.problem = undefined;
    });
    await this.load();
  }
}
