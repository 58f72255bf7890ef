import type { SavedRun } from '@lilypad-arcade/storage';
import { changedOptions, modeOf } from '../run-setup.js';
import { ExtraController } from './extra-controller.js';
import { reopenRun, snapshotOf } from './reopen-run.js';

/** Two seconds of play, or four at half speed. */
const SAVE_EVERY_TICKS = 120;
/** Runs left in other tabs or under other links are kept too, up to this many a game. */
const MOST_SAVES = 20;
/** A run with other options, such as a level of the player's own, has no summary to fall back on. */
const SAVEABLE_OPTIONS = ['level', 'startScore', 'startLives'];

/** Keeps the run in play in storage, and brings it back after a reload. */
export class SavesController extends ExtraController {
  /** The save of this cabinet's unfinished run. Starting another run gives it up. */
  unfinished: SavedRun | undefined;
  #hasLooked = false;

  protected override connect(signal: AbortSignal): void {
    // Pausing saves. A write begun as late as `pagehide` is at times dropped with the page, but
    // phones send no `beforeunload`.
    for (const type of ['beforeunload', 'pagehide']) {
      addEventListener(type, () => this.machine.play.pause(), { signal });
    }
    if (!this.#hasLooked) void this.#bringBack();
    this.#hasLooked = true;
  }

  override ticked(): void {
    if ((this.machine.play.run?.tick ?? 0) % SAVE_EVERY_TICKS === 1) this.#save();
  }

  override phaseEntered(): void {
    const { phase } = this.machine.play;
    const replaced = phase === 'playing' && this.unfinished?.id !== this.extras.entry.ticket.id;
    if (phase === 'over' || replaced) this.#discard();
    else if (phase === 'paused') this.#save();
  }

  /** Goes back to a saved run, paused. */
  carryOn(save: SavedRun): void {
    const { game, host, play } = this.machine;
    const run = reopenRun(game.rules, save);
    if (!run) return;
    this.unfinished = save;
    this.extras.entry.takeUp(save, run.options.level);
    play.adopt(run);
    // So that Restart plays the same kind of run again.
    if (game.modes) host.mode = modeOf(run);
  }

  #save(): void {
    const { game, play } = this.machine;
    const { run } = play;
    if (run?.status.outcome !== 'playing') return;
    if (!changedOptions(game, run).every((name) => SAVEABLE_OPTIONS.includes(name))) return;
    const { id, kind, day, slowed } = this.extras.entry.ticket;
    const { score, level, lives } = run.status;
    const about = { id, kind, day, slowed, game: game.rules.id, mode: modeOf(run), seed: run.seed };
    const save = { ...about, score, level, lives, date: Date.now(), snapshot: run.snapshot() };
    this.unfinished = save;
    void this.extras.storage.use(({ saves }) => saves?.put(save));
  }

  #discard(): void {
    const id = this.unfinished?.id;
    this.unfinished = undefined;
    if (id) void this.extras.storage.use(({ saves }) => saves?.delete(id));
  }

  async #bringBack(): Promise<void> {
    const { game, play, host } = this.machine;
    const { storage, entry } = this.extras;
    const saves = await storage.use((stores) => stores.saves?.list(game.rules.id));
    for (const { id } of saves?.slice(MOST_SAVES) ?? [])
      void storage.use((stores) => stores.saves?.delete(id));
    if (host.hasAttribute('fresh') || entry.linkProblem) return;
    const save = saves?.find((candidate) => this.#fits(candidate));
    if (save && play.phase === 'ready' && play.run) this.carryOn(save);
  }

  /** A page or a link that asks for another run gets that. A newer version's save is left alone. */
  #fits(save: SavedRun): boolean {
    const { host, game, play } = this.machine;
    const { seed, level } = this.extras.entry.fixedStart ?? host;
    const { version = 0, options } = snapshotOf(save);
    const started: Record<string, unknown> = { ...options, seed: save.seed, mode: save.mode };
    const asked = [
      ...Object.entries(host.options ?? {}),
      ...Object.entries({ seed, level, mode: host.mode }),
    ];
    // A head start belongs to the page or link that gave it.
    if (save.kind === 'unranked')
      asked.push(
        ...Object.entries(play.run?.options ?? {}).filter(([name]) =>
          SAVEABLE_OPTIONS.includes(name),
        ),
      );
    return (
      version <= game.rules.version &&
      asked.every(([name, value]) => value === undefined || value === started[name])
    );
  }
}
