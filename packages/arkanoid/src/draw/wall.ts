import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import type { State } from '../rules/state.js';
import type { Backdrop } from './backdrops.js';
import { gridHash } from './grid-hash.js';
import { GridRenderer, type ArtOf } from './grid.js';
import { sceneOf } from './scenes.js';
import { drawShimmer } from './shimmer.js';
import { WallPatcher } from './wall-patcher.js';

const ARRIVAL_SECONDS = 0.5;

let rendererCount = 0;

/** Draws the bricks on their scenery, which between changes is one still picture. */
export class WallRenderer {
  /** A view swaps renderers as art loads, and the new one must not keep the old one's picture. */
  readonly #id = ++rendererCount;
  readonly #bricks: GridRenderer;
  readonly #patcher = new WallPatcher();
  /** It rises from 0 to 1 as a round begins. */
  #arrival = 1;

  constructor(artOf: ArtOf) {
    this.#bricks = new GridRenderer(artOf);
  }

  /** Has the rows appear, from the top down. */
  arrive(): void {
    this.#arrival = 0;
  }

  /** In the boss's round the scenery is his, and has been drawn already. */
  draw({ level, grid, boss }: State, backdrop: Backdrop, frame: Frame): void {
    const bricks = this.#bricks;
    const arrival = Math.min(1, this.#arrival + frame.elapsedSeconds / ARRIVAL_SECONDS);
    this.#arrival = arrival;
    const drawScenery = (on: Frame): void => backdrop.draw(sceneOf(level), level, on);
    const drawWhole = (on: Frame): void => {
      if (!boss) drawScenery(on);
      bricks.draw(grid, on, arrival);
    };
    if (boss || arrival < 1) return drawWhole(frame);

    const setting = `${this.#id} ${level} ${frame.highContrast}`;
    frame.still(`${setting} ${gridHash(grid)}`, (still) => {
      if (!this.#patcher.patch({ setting, grid, bricks, drawScenery }, still)) drawWhole(still);
    });
    drawShimmer(grid, frame);
  }
}
