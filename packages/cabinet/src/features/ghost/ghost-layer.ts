import { TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import type { Size } from '@lilypad-arcade/geometry';
import type { Ghost, RunManager } from '@lilypad-arcade/runs';
import type { LitElement } from 'lit';
import type { Game } from '../../game.js';
import type { GhostInfo } from '../../ghost-info.js';
import type { Looks } from '../../settings/values.js';
import { drawGhost } from './draw-ghost.js';

const FADE_TICKS = TICKS_PER_SECOND;

interface LayerSetup {
  game: Game;
  runs: RunManager;
  settings: { readonly looks: Looks };
}

/** Draws a game's ghost, once its shapes have loaded. A fault in them stops them, and not the game. */
export class GhostLayer {
  readonly #host: LitElement;
  readonly #setup: LayerSetup;
  #info: GhostInfo | undefined;

  constructor(host: LitElement, setup: LayerSetup) {
    this.#host = host;
    this.#setup = setup;
  }

  async load(): Promise<void> {
    const { ghost } = this.#setup.game;
    this.#info ??= typeof ghost === 'function' ? await ghost() : ghost;
  }

  draw(ghost: Ghost, player: unknown, world: Size, alpha: number): void {
    const { run } = this.#setup.runs;
    const canvas = this.#host.renderRoot.querySelector('canvas');
    if (!run || !canvas || !this.#info) return;
    const { state, status } = ghost.at(run.tick);
    const ticksSinceEnd = Math.max(0, run.tick - ghost.lastTick);
    // On another level it would move among things that are not there.
    if (status.level !== run.status.level || ticksSinceEnd >= FADE_TICKS) return;
    try {
      const moment = { alpha: ticksSinceEnd > 0 ? 1 : alpha, player };
      drawGhost(canvas, this.#info.ghostShapes(state, moment), {
        world,
        highContrast: this.#setup.settings.looks.highContrast,
        opacity: 1 - ticksSinceEnd / FADE_TICKS,
      });
    } catch (cause) {
      reportError(cause);
      this.#info = undefined;
    }
  }
}
