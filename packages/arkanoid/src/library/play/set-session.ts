import type { LocalBest } from '@lilypad-arcade/cabinet';
import { defineMessage, str, translate, type Message } from '@lilypad-arcade/cabinet/localize';
import type { Rules } from '@lilypad-arcade/engine';
import type { RunStorage, UnrankedRun } from '@lilypad-arcade/runs';
import { openStorage, OWN_SET, type ArcadeStorage } from '@lilypad-arcade/storage';
import type { Options, Round } from '../../rules/index.js';
import { startOf, type SetLevel } from '../playable.js';
import { createSetSaves, type SetSaves } from './set-saves.js';

/** A set that is being played. */
export interface SessionSetup {
  rules: Rules;
  id: string;
  levels: readonly SetLevel[];
  best: number;
  cleared: number;
  /** Called when anything that can be read from the session may have changed. */
  onChange: () => void;
}

/** Keeps the saves, the best score and the progress of one set, apart from the campaign's. */
export class SetSession {
  /** The `rounds` option of the set's runs. */
  readonly rounds: readonly Round[];
  localBest: LocalBest;
  cleared: number;
  /** The set has been deleted since it was opened, so nothing more is stored. */
  gone = false;
  readonly #setup: SessionSetup;
  readonly #saves: SetSaves;

  constructor(setup: SessionSetup) {
    this.#setup = setup;
    this.#saves = createSetSaves(setup.rules, setup.id, setup.levels);
    this.rounds = this.#saves.rounds;
    this.localBest = { score: setup.best };
    this.cleared = setup.cleared;
  }

  /** Opens the browser's storage as this set's runs see it. */
  async open(): Promise<RunStorage> {
    const storage = await openStorage();
    const { id, levels, onChange } = this.#setup;
    const { saves, scores } = storage;
    // The cabinet tells of any failure of storage, and the next change reads again.
    storage.onChange((store) => {
      if (store === 'sets' || store === 'standings') this.#read(storage).then(onChange, () => {});
    });
    return {
      scores,
      onChange: (listener) => storage.onChange(listener),
      onErase: (listener) => storage.onErase(listener),
      close: () => storage.close(),
      saves: {
        put: async (save) => {
          if (this.gone) return;
          await saves.put(this.#saves.pack(save));
          // The save is stored even if this fails, and the next one tries it again.
          const cleared = this.#saves.countCleared(save);
          await this.#noteCleared(storage, startOf(save, levels.length), cleared).catch(() => {});
        },
        list: async (game) =>
          Promise.all((await saves.list(game, id)).map((save) => this.#saves.unpack(save))),
        delete: (run, revisions) => saves.delete(run, revisions),
      },
      unranked: { add: (run) => this.#finish(storage, run) },
    };
  }

  async #read({ sets }: ArcadeStorage): Promise<void> {
    const { rules, id } = this.#setup;
    const { best, cleared } = await sets.standing(rules.id, id);
    this.gone = id !== OWN_SET && !(await sets.get(rules.id, id));
    this.localBest = { ...this.localBest, score: best };
    this.cleared = cleared;
  }

  /** Levels count only if they were played up to, which a link to a later one skips. */
  async #noteCleared({ sets }: ArcadeStorage, start: number, cleared: number): Promise<void> {
    if (cleared <= this.cleared || start > this.cleared + 1) return;
    const { rules, id, onChange } = this.#setup;
    await sets.raise(rules.id, id, { cleared });
    this.cleared = Math.max(this.cleared, cleared);
    onChange();
  }

  async #finish(storage: ArcadeStorage, run: UnrankedRun): Promise<void> {
    const { rules, id, levels, onChange } = this.#setup;
    const { level: start = 1, startScore }: Partial<Options> = run.options;
    if (run.outcome === 'won') await this.#noteCleared(storage, start, levels.length);
    // An edit may have moved a run's level past others, and then only its saves tell what is cleared.
    else if (!this.#saves.carried.has(run.id))
      await this.#noteCleared(storage, start, run.level - 1);
    await this.#read(storage);
    const refusal = this.#whyNoBest(run.slowed, start > 1 || Boolean(startScore));
    const isNewBest = !refusal && run.score > this.localBest.score;
    if (isNewBest) await storage.sets.raise(rules.id, id, { best: run.score });
    const score = isNewBest ? run.score : this.localBest.score;
    const note =
      refusal ?? (score > 0 ? defineMessage(str`Your best in this set is ${score}.`) : '');
    const result = {
      id: run.id,
      isNewBest,
      // The cabinet reads it while it renders, so it follows the language.
      get note(): string {
        return translate(note);
      },
    };
    this.localBest = { score, result };
    onChange();
  }

  #whyNoBest(slowed: boolean, hadHeadStart: boolean): Message | undefined {
    if (this.gone)
      return defineMessage('This set is no longer in your library, so it keeps no best.');
    if (hadHeadStart)
      return defineMessage("Only a run from the first level can be this set's best.");
    return slowed ? defineMessage("Only a run at full speed can be this set's best.") : undefined;
  }
}
