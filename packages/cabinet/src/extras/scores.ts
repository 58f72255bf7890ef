import type { Run } from '@lilypad-arcade/engine';
import type { NewScore, Score } from '@lilypad-arcade/storage';
import { changedOptions, modeOf, randomRunId } from '../run-setup.js';
import { scoreTable } from '../score-table.js';
import { ExtraController } from './extra-controller.js';

const TABLE_ROWS = 5;
const UNNAMED = 'Player';

/** Stores finished runs, and knows the best of the current mode. */
export class ScoresController extends ExtraController {
  top: readonly Score[] = [];
  /** The last run that entered the table. */
  latest: NewScore | undefined;
  isNewBest = false;
  /** By mode, so that the display has a best even where nothing is stored. */
  readonly #bests = new Map<string, number>();
  #loadedTable: string | undefined;
  #recorded: Run | undefined;
  /** The run of which some tick was played below full speed. */
  #slowedRun: Run | undefined;

  get best(): number {
    return this.#bests.get(this.#table) ?? 0;
  }

  get ranked(): boolean {
    const { game, play } = this.machine;
    return play.run !== undefined && changedOptions(game, play.run).length === 0;
  }

  /** What sets this run apart, in words. */
  get marks(): string {
    return this.#slowed ? 'Slowed' : '';
  }

  get #slowed(): boolean {
    const { play, settings } = this.machine;
    return play.run === this.#slowedRun || (play.phase !== 'over' && settings.values.speed < 100);
  }

  get #table(): string {
    return scoreTable(modeOf(this.machine.play.run), { slowed: this.#slowed });
  }

  override ticked(): void {
    if (this.machine.settings.values.speed < 100) this.#slowedRun = this.machine.play.run;
  }

  protected override connect(): void {
    this.#loadedTable = undefined;
    this.phaseEntered();
  }

  override phaseEntered(): void {
    const { phase, run } = this.machine.play;
    if (phase === 'over' && run && run !== this.#recorded) this.#record((this.#recorded = run));
  }

  hostUpdated(): void {
    const mode = this.#table;
    if (mode === this.#loadedTable) return;
    this.#loadedTable = mode;
    this.top = [];
    void this.#load(mode);
  }

  /** Stores a run at once, under the last name used, so that closing the tab loses nothing. */
  #record(run: Run): void {
    const { score, level } = run.status;
    this.isNewBest = this.ranked && score > this.best;
    this.latest = undefined;
    if (!this.ranked) return;
    const mode = this.#table;
    this.#raiseBest(mode, score);
    const name = this.machine.settings.values.playerName || UNNAMED;
    void this.#store({
      id: randomRunId(),
      game: this.machine.game.rules.id,
      mode,
      name,
      score,
      level,
    });
  }

  rename(typed: string): void {
    const playerName = typed.trim();
    this.machine.settings.change({ playerName });
    if (this.latest) void this.#store({ ...this.latest, name: playerName || UNNAMED });
  }

  async #store(score: NewScore): Promise<void> {
    this.latest = score;
    await this.extras.storage.use((storage) => storage.scores.add(score));
    await this.#load(score.mode);
  }

  async #load(mode: string): Promise<void> {
    const { game, host } = this.machine;
    const top = await this.extras.storage.use(({ scores }) =>
      scores.top(game.rules.id, mode, TABLE_ROWS),
    );
    if (!top) return;
    this.#raiseBest(mode, top[0]?.score ?? 0);
    if (mode === this.#loadedTable) this.top = top;
    host.requestUpdate();
  }

  #raiseBest(mode: string, score: number): void {
    this.#bests.set(mode, Math.max(score, this.#bests.get(mode) ?? 0));
  }
}
