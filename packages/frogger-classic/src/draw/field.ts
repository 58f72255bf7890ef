import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import type { State } from '../rules/index.js';
import { WALL_WIDTH, WORLD } from '../rules/world.js';
import { SCENERY, WALL } from './scenery.js';
import { Traffic } from './traffic.js';

/** Draws scenery and lanes in two layers, so that a frog goes above the river but under the wheels. */
export class Field {
  readonly #traffic = new Traffic();

  drawBelow(state: State, frame: Frame): void {
    frame.stamp(
      frame.highContrast ? SCENERY.calm : SCENERY.rich,
      WORLD.width / 2,
      WORLD.height / 2,
    );
    this.#traffic.draw(state, 'river', frame);
    this.#traffic.draw(state, 'stage', frame);
  }

  drawAbove(state: State, frame: Frame): void {
    this.#traffic.draw(state, 'road', frame);
    for (const x of [WALL_WIDTH / 2, WORLD.width - WALL_WIDTH / 2]) {
      frame.stamp(WALL, x, WORLD.height / 2);
    }
  }
}
