import { TICKS_PER_SECOND, type RunRecord, type StandardOptions } from '@lilypad-arcade/engine';
import type { MissedRun, SavedRun, Score, UnsavedRuns } from '@lilypad-arcade/storage';
import { dailyStreak } from './daily.js';
import { countsWhenGivenUp, entryOf, type Result } from './entries.js';
import type { RunEvent, RunSubject } from './events.js';
import { continues, opensAt, snapshotOf } from './find-save.js';
import { openSave } from './open-save.js';
import { Progress } from './progress.js';
import type { RunManager } from './run-manager.js';
import { Saves } from './saves.js';
import { Scoreboard } from './scoreboard.js';
import type { RunStorage, StorageClient, StorageNews, UnrankedRun } from './storage-client.js';
import { modeOf, type Terms } from './terms.js';

/** A ranked run that has entered its table. */
export interface EnteredRun {
  id: string;
  score: number;
  terms: Terms;
  /** There is none for a run that was continued from a save of older rules. */
  record: RunRecord | undefined;
}

/** What keeping a manager's runs needs. */
export interface PersistenceSetup {
  runs: RunManager;
  client: StorageClient;
  /** The name under which runs enter their tables. */
  playerName: (storage: RunStorage) => Promise<string>;
  /** An earlier one of the same game and storage, whose unwritten work this one carries on. */
  predecessor?: Persistence;
  /** Whether the game opens at a saved run. The default is yes. */
  autoResume?: () => boolean;
  /** Whether another manager of the same page has this run open. */
  isOpenElsewhere?: (id: string) => boolean;
  /** Called when anything that can be read here may have changed. */
  onChange?: () => void;
  /** Called for each ranked run that enters a table, ended or given up. */
  onEntered?: (run: EnteredRun) => void;
}

/** Runs left under other links are kept too, up to this many of each kind in a game. */
const MAX_SAVES = 20;
/** A run with a minute of play is kept however many there are. */
const ALWAYS_KEPT_TICKS = 60 * TICKS_PER_SECOND;

/** Keeps a manager's saves, scores and progress in storage, and follows those of other tabs. */
export class Persistence {
  readonly #setup: PersistenceSetup;
  readonly #runs: RunManager;
  readonly #saves: Saves;
  readonly #scores: Scoreboard;
  readonly #progress: Progress;
  #opening = true;
  #hasPlayed: boolean;

  constructor(given: PersistenceSetup) {
    const { predecessor, ...setup } = given;
    const { runs, client, playerName, onChange = () => {} } = setup;
    const { rules, now } = runs;
    this.#setup = setup;
    this.#runs = runs;
    this.#hasPlayed = runs.phase !== 'ready';
    this.#scores = new Scoreboard({ game: rules.id, client, playerName, onChange });
    this.#progress = new Progress(rules, client, onChange);
    // Another tab may have come further meanwhile, which matters once play has stopped.
    const onStored = (): unknown => runs.phase === 'playing' || this.#readSaves();
    this.#saves = new Saves({ rules, client, now, onStored });

    if (predecessor) {
      this.#saves.takeOver(predecessor.#saves);
      for (const score of predecessor.unsaved.scores) void this.#scores.enter(score);
    }
    runs.subscribe((event) => {
      if (event.type === 'start' && event.from === 'ready') void this.#giveUp(this.atStake);
      this.#onRunEvent(event);
      if (event.type !== 'tick') this.#scores.watch(runs.table);
    });
    client.subscribe((news) => this.#onStorageNews(news));
  }

  /** The best few runs of the current run's table. */
  get top(): readonly Score[] {
    return this.#scores.top(this.#runs.table);
  }

  /** Whether the run that has just ended beat every other in its table. */
  get isNewBest(): boolean {
    return this.#runs.phase === 'over' && this.#scores.isNewBest(this.#runs.id);
  }

  /** The game's daily streak, once a daily run is chosen. It is 0 without `scores.listTables`. */
  get streak(): number {
    return dailyStreak(this.#scores.days, this.#runs.now());
  }

  /** The highest level reached. */
  get reached(): number {
    return this.#progress.reached;
  }

  /** The unfinished runs that may be opened here, newest first. */
  get saves(): SavedRun[] {
    return this.#saves.all.filter(({ id }) => !this.#setup.isOpenElsewhere?.(id));
  }

  /** What storage has not taken yet. */
  get unsaved(): UnsavedRuns {
    return { scores: this.#scores.unsaved, saves: this.#saves.unsaved };
  }

  /** The save that the current request continues. */
  get resumable(): SavedRun | undefined {
    const { rules, config, request } = this.#runs;
    return this.saves.find((save) => continues(rules, config, request, save));
  }

  /** The save that Play gives up. What another tab has played since this one opened is left to it. */
  get atStake(): SavedRun | undefined {
    const save = this.resumable;
    return save && this.#saves.isOwn(save.id) ? save : undefined;
  }

  /** Stores a run from `noteMissedRuns`, of this page or an earlier one, and then resolves. Call it before `load`. */
  async takeUp({ outcome, givenUp, ...save }: MissedRun): Promise<void> {
    const { rules, run, id, phase } = this.#runs;
    const options = (snapshotOf(save).options ?? {}) as object as StandardOptions;
    Promise.resolve(rules.load?.(options)).then(
      () => this.#progress.note(save.level, options, save),
      () => {},
    );
    if (outcome !== 'playing') return this.#enter({ ...save, options, outcome }, save.date);
    if (givenUp) return this.#giveUp(save, save.date);
    // A predecessor may have played it on.
    if (this.#saves.get(save.id)) return undefined;
    return this.#saves.add(save, save.id === id && phase === 'paused' ? run : undefined);
  }

  /** Reads all that is stored. The first time, it may resume a save. */
  load(): void {
    const { phase, id } = this.#runs;
    // Another manager may have taken the run up while this one was away.
    if (phase === 'paused' && this.#setup.isOpenElsewhere?.(id)) this.#runs.discard();
    this.#scores.watch(this.#runs.table);
    this.#scores.reload();
    this.#progress.reload();
    this.#readSaves();
  }

  /**
   * Goes back to a saved run, paused. It returns false if the rules cannot open it, or with `debug`.
   * One whose code is late opens when that arrives, unless the player has moved on.
   */
  resumeSave(save: SavedRun): boolean {
    const runs = this.#runs;
    const { rules, mode, config } = runs;
    if (config.debug) return false;
    const load = rules.load?.({ ...snapshotOf(save).options, mode: save.mode });
    load?.then(
      () => {
        const latest = runs.phase === 'ready' && runs.mode === mode && this.#saves.get(save.id);
        return latest && this.resumeSave(latest);
      },
      // The save is kept, and choosing its mode says what is wrong.
      () => {},
    );
    const run = !load && openSave(rules, save);
    if (!run) return Boolean(load);
    this.#saves.open(save.id, run);
    runs.restore(save, run);
    return true;
  }

  /** Changes the name on the score of a run that ended here. False if that has been erased. */
  rename(id: string, name: string): boolean {
    return this.#scores.rename(id, name);
  }

  #onRunEvent(event: RunEvent): void {
    if ('run' in event)
      this.#progress.note(event.run.status.level, event.run.options, event.metadata);
    if (event.type === 'checkpoint') this.#saves.put(event);
    if (event.type === 'over') this.#finish(event);
    if (event.type !== 'start') return;
    this.#hasPlayed = true;
    this.#setup.client.dismissRefusals();
    const restarted = event.from === 'playing' || event.from === 'paused';
    if (restarted && event.metadata.kind !== 'debug')
      void this.#giveUp(this.#saves.get(event.previousId));
  }

  #finish({ run, metadata }: RunSubject): void {
    const mode = modeOf(this.#runs.rules, run.options);
    const result = { ...metadata, ...run.status, mode, tick: run.tick, record: run.record() };
    this.#saves.end(metadata.id, this.#enter({ ...result, options: run.options }));
  }

  #giveUp(save: SavedRun | undefined, date?: number): Promise<void> | undefined {
    if (!save) return undefined;
    const { options = {} } = snapshotOf(save);
    const scored = countsWhenGivenUp(save) ? this.#enter({ ...save, options }, date) : undefined;
    this.#saves.end(save.id, scored);
    return scored;
  }

  #enter(result: Result & UnrankedRun, date = this.#runs.now()): Promise<void> | undefined {
    if (result.kind === 'unranked')
      return this.#setup.client.write(result, ({ unranked }) => unranked?.add(result));
    const entry = entryOf(result, date);
    if (!entry) return undefined;
    const stored = this.#scores.enter(entry);
    const { id, score, kind, day, rival, slowed } = result;
    const terms = { kind, slowed, ...(day && { day }), ...(rival && { rival }) };
    this.#setup.onEntered?.({ id, score, terms, record: entry.record });
    return stored;
  }

  #onStorageNews(news: StorageNews): void {
    if (news === 'scores') this.#scores.reload();
    if (news === 'progress') this.#progress.reload();
    if (news === 'saves') this.#readSaves();
    if (news === 'erased') {
      for (const part of [this.#scores, this.#progress, this.#saves]) part.forget();
      this.#runs.discard();
    }
    this.#setup.onChange?.();
  }

  #readSaves(): void {
    const runs = this.#runs;
    const isInPlay = (id: string): boolean => runs.phase === 'playing' && id === runs.id;
    void this.#setup.client.read('saves', async ({ saves, onChange }) => {
      // A storage that tells of no other writer has nothing new to say.
      if (!saves || !(onChange || this.#opening)) return;
      await this.#saves.read(saves, isInPlay, () => {
        if (this.#opening) this.#open();
        else this.#catchUp();
        this.#setup.onChange?.();
      });
    });
  }

  #open(): void {
    this.#opening = false;
    const { rules, config, request, run, id } = this.#runs;
    const counts: Record<string, number> = {};
    for (const save of this.saves) {
      const count = (counts[save.kind] = (counts[save.kind] ?? 0) + 1);
      const isBrief = (snapshotOf(save).tick ?? 0) < ALWAYS_KEPT_TICKS;
      if (count > MAX_SAVES && isBrief && save.id !== id) void this.#giveUp(save);
    }
    if (this.#hasPlayed || !run || this.#setup.autoResume?.() === false) return;
    const save =
      request.kind === 'normal'
        ? this.saves.find((candidate) => opensAt(rules, config, candidate))
        : this.resumable;
    if (save) this.resumeSave(save);
  }

  /** A paused run follows another tab to where that took it, or to its end. */
  #catchUp(): void {
    const { phase, run, id, error, terms } = this.#runs;
    if (phase !== 'paused' || terms.kind === 'debug') return;
    if (error || !run || this.#saves.isAt(id, run)) return;
    const save = this.#saves.get(id);
    if (!save || !this.resumeSave(save)) this.#runs.discard();
  }
}
