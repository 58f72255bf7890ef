import type { LocalBest } from '@lilypad-arcade/cabinet';
import { defineMessage, str, translate, type Message } from '@lilypad-arcade/cabinet/localize';
import type { Rules } from '@lilypad-arcade/engine';
import type { RunStorage, UnrankedRun } from '@lilypad-arcade/runs';
import {
  openStorage,
  OWN_SET,
  type ArcadeStorage,
  type SetStanding,
} from '@lilypad-arcade/storage';
import type { Options, Round } from '../../rules/index.js';
import { clearedIds, startOf, type SetLevel } from '../playable.js';
import { createSetSaves, type SetSaves } from './set-saves.js';

/** A set that is being played. */
export interface SessionSetup extends SetStanding {
  rules: Rules;
  id: string;
  levels: readonly SetLevel[];
  /** Called when anything that can be read from the session may have changed. */
  onChange: () => void;
}

/** How far a run has come. */
interface Advance {
  run: string;
  start: number;
  /** How many of the first levels it has all passed. */
  cleared: number;
  /** The ids of the levels that it has yet to finish. */
  ahead: string[];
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
  #clearedIds: ReadonlySet<string>;

  constructor(setup: SessionSetup) {
    this.#setup = setup;
    this.#saves = createSetSaves(setup.rules, setup.id, setup.levels);
    this.rounds = this.#saves.rounds;
    this.localBest = { score: setup.best };
    this.cleared = setup.cleared;
    this.#clearedIds = clearedIds(setup, setup.levels);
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
          await this.#noteCleared(storage, {
            run: save.id,
            start: startOf(save, levels.length),
            cleared: this.#saves.countCleared(save),
            ahead: this.#saves.ahead(save),
          }).catch(() => {});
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
  async #noteCleared(
    { sets }: ArcadeStorage,
    { run, start, cleared, ahead }: Advance,
  ): Promise<void> {
    if (start > this.cleared + 1) return;
    const { rules, id, levels, onChange } = this.#setup;
    const left = new Set(ahead);
    const begun = this.#saves.carried.get(run) ?? levels.slice(start - 1).map((level) => level.id);
    const ids = new Set([...this.#clearedIds, ...begun.filter((level) => !left.has(level))]);
    if (cleared <= this.cleared && ids.size === this.#clearedIds.size) return;
    await sets.raise(rules.id, id, { cleared, clearedLevels: [...ids] });
    this.cleared = Math.max(this.cleared, cleared);
    this.#clearedIds = ids;
    onChange();
  }

  async #finish(storage: ArcadeStorage, run: UnrankedRun): Promise<void> {
    const { rules, id, levels, onChange } = this.#setup;
    const { level: start = 1, startScore }: Partial<Options> = run.options;
    // An edit may have moved a run's level past others, and then only its saves tell what is cleared.
    if (run.outcome === 'won' || !this.#saves.carried.has(run.id)) {
      const cleared = run.outcome === 'won' ? levels.length : run.level - 1;
      const ahead = levels.slice(cleared).map((level) => level.id);
      await this.#noteCleared(storage, { run: run.id, start, cleared, ahead });
    }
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
