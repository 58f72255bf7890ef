import type { Run } from '@lilypad-arcade/engine';
import type { RunManager } from '@lilypad-arcade/runs';
import { render } from 'lit';
import type { Game } from '../game.js';
import type { CabinetHost } from '../host/properties.js';
import type { Looks } from '../settings/values.js';
import { readingsTemplate } from './display.js';
import { ownSceneOf } from './own-scene.js';

/** The share of the remaining points that the display adds at each count. */
const COUNTED_SHARE = 0.55;
/** Digits cannot be read any faster, and each change costs a layout. */
const COUNT_EVERY_SECONDS = 1 / 16;

interface HudSetup {
  game: Game;
  runs: RunManager;
  settings: { readonly looks: Looks };
  shownRun: () => Run | undefined;
  best: () => number;
  replace: (piece: 'readings') => unknown;
}

/** The numbers on the score display. The element renders only when one of them changes. */
export class Hud {
  readonly #host: CabinetHost;
  readonly #setup: HudSetup;
  /** As shown. The score ticks up to the real one. */
  #readings = { score: 0, level: 0, lives: 0 };
  #secondsSinceCount = 0;

  constructor(host: CabinetHost, setup: HudSetup) {
    this.#host = host;
    this.#setup = setup;
    setup.runs.subscribe(({ type }) => (type === 'start' || type === 'rewind') && this.#reset());
    host.addController({
      // A display that has stopped shows the real numbers.
      hostUpdate: () => setup.runs.phase === 'playing' || this.#reset(),
      hostUpdated: () => this.#show(),
    });
  }

  advance(elapsedSeconds: number): void {
    const { runs, shownRun, settings } = this.#setup;
    const status = runs.error ? undefined : shownRun()?.status;
    if (!status) return;
    const { score, level, lives } = status;
    const shown = this.#readings;
    const onlyScore = level === shown.level && lives === shown.lives;
    this.#secondsSinceCount += elapsedSeconds;
    if (onlyScore && (score === shown.score || this.#secondsSinceCount < COUNT_EVERY_SECONDS))
      return;
    this.#secondsSinceCount = 0;

    const share = settings.looks.reducedMotion ? 1 : COUNTED_SHARE;
    const counted = Math.min(score, shown.score + Math.ceil(Math.abs(score - shown.score) * share));
    this.#readings = { score: counted, level, lives };
    if (onlyScore) this.#show();
    else this.#host.requestUpdate();
  }

  #reset(): void {
    const { runs, shownRun } = this.#setup;
    if (runs.error?.code === 'crashed') return;
    const { score = 0, level = 0, lives = 0 } = runs.guard(() => shownRun()?.status) ?? {};
    this.#readings = { score, level, lives };
  }

  #show(): void {
    const { game, runs, best, shownRun, replace } = this.#setup;
    const scene = ownSceneOf(game, runs);
    const known = this.#host.localBest?.score ?? (scene ? (scene.highScore ?? 0) : best());
    const practising = runs.terms.kind === 'practice' || runs.terms.kind === 'debug';
    // The points of a replay are not the player's.
    const highScore =
      practising || shownRun() !== runs.run ? known : Math.max(known, this.#readings.score);
    const list = this.#host.renderRoot.querySelector<HTMLElement>('#readings');
    if (list)
      render(replace('readings') ?? readingsTemplate({ ...this.#readings, highScore }), list);
  }
}
