import type { Frame } from '../drawing/view.js';
import { watchForLateImages } from './late-images.js';
import { contextOf, type SpriteCache } from './sprite-cache.js';

/** The part of a frame that is the same on whichever canvas it is drawn. */
export type Scene = Omit<Frame, 'context' | 'stamp' | 'still'>;

/** A canvas of one size, drawn on in world units, and the still picture that lies under its frames. */
export class Surface {
  readonly #canvas: HTMLCanvasElement;
  readonly #context: CanvasRenderingContext2D;
  readonly #sprites: SpriteCache;
  readonly #stamp: Frame['stamp'];
  #still: Surface | undefined;
  #stillRevision: number | string | undefined;

  constructor(canvas: HTMLCanvasElement, sprites: SpriteCache) {
    this.#canvas = canvas;
    this.#context = contextOf(canvas, false);
    this.#sprites = sprites;
    this.#stamp = sprites.stampFor(this.#context);
  }

  draw(scene: Scene, drawFrame: (frame: Frame) => void): void {
    const context = this.#context;
    const { scale } = this.#sprites;
    const still: Frame['still'] = (revision, drawStill) => {
      const { width, height } = this.#canvas;
      if (!this.#still) {
        const canvas = Object.assign(document.createElement('canvas'), { width, height });
        this.#still = new Surface(canvas, this.#sprites);
        watchForLateImages(this.#still.#context, this.#sprites.onStale);
      }
      if (revision !== this.#stillRevision) this.#still.draw(scene, drawStill);
      this.#stillRevision = revision;
      context.drawImage(this.#still.#canvas, 0, 0, width / scale, height / scale);
    };
    context.save();
    context.scale(scale, scale);
    context.imageSmoothingEnabled = false;
    try {
      drawFrame({ ...scene, context, stamp: this.#stamp, still });
    } catch (error) {
      // Setting the size resets whatever the view had saved or clipped.
      const { width } = this.#canvas;
      this.#canvas.width = width;
      throw error;
    }
    context.restore();
  }
}
