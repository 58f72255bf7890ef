import type { Size } from '@lilypad-arcade/geometry';
import type { DebugInfo } from '../../debug-info.js';
import type { Game } from '../../game.js';
import { drawShapes } from './draw-shapes.js';

/** A game's hit shapes, once they have loaded. A fault in them stops them, and not the game. */
export class ShapeLayer {
  shown = true;
  /** Why there are none. */
  error: string | undefined;
  #info: DebugInfo | undefined;
  readonly #onChange: () => void;

  constructor({ debug }: Game, onChange: () => void) {
    this.#onChange = onChange;
    void this.#load(debug);
  }

  get available(): boolean {
    return this.#info !== undefined;
  }

  draw(canvas: HTMLCanvasElement, state: unknown, world: Size): void {
    try {
      if (this.shown && this.#info) drawShapes(canvas, world, this.#info.hitShapes(state));
    } catch (cause) {
      reportError(cause);
      this.#info = undefined;
      this.error = 'The hit shapes stopped because of an error. The console has it.';
      this.#onChange();
    }
  }

  async #load(debug: Game['debug']): Promise<void> {
    try {
      this.#info = await (typeof debug === 'function' ? Promise.resolve().then(debug) : debug);
    } catch (cause) {
      console.warn(cause);
      this.error = 'The hit shapes did not load. Reload the page to try again.';
    }
    this.#onChange();
  }
}
