import type { Pose, Sprite } from '../drawing/sprite.js';
import type { Frame } from '../drawing/view.js';
import { watchForLateImages } from './late-images.js';

/** A painted sprite. Its size, in world units, is that of its whole pixels. */
interface CachedImage {
  image: ImageBitmap | HTMLCanvasElement;
  width: number;
  height: number;
  revision: Sprite['revision'];
}

const PLAIN: Pose = {};

/** Holds the sprites that have been painted at one scale. */
export class SpriteCache {
  /** In device pixels per world unit. */
  readonly scale: number;
  /** Called when what was painted has lacked an image, which has now loaded. */
  readonly onStale: () => void;
  readonly #cache = new WeakMap<Sprite, CachedImage>();
  /** Painting sprites here, one after another, is far quicker than making a canvas for each. */
  readonly #scratchCanvas = new OffscreenCanvas(1, 1);

  constructor(scale: number, onStale: () => void) {
    this.scale = scale;
    this.onStale = onStale;
  }

  /** Makes the function that stamps on a context which is scaled to world units. */
  stampFor(target: CanvasRenderingContext2D): Frame['stamp'] {
    const { scale } = this;
    return (sprite, x, y, { rotation = 0, scaleX = 1, scaleY = 1, opacity = 1 } = PLAIN) => {
      if (opacity <= 0) return;
      let cached = this.#cache.get(sprite);
      if (!cached || cached.revision !== sprite.revision) cached = this.#paint(sprite);
      const { image, width, height } = cached;
      const alpha = opacity < 1 ? target.globalAlpha : 1;
      if (opacity < 1) target.globalAlpha = alpha * opacity;
      if (rotation === 0 && scaleX === 1 && scaleY === 1) {
        // On whole device pixels a copy needs no filtering.
        const left = Math.round((x - width / 2) * scale) / scale;
        target.drawImage(image, left, Math.round((y - height / 2) * scale) / scale, width, height);
      } else {
        const cos = Math.cos(rotation);
        const sin = Math.sin(rotation);
        target.save();
        target.imageSmoothingEnabled = true;
        target.transform(cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, x, y);
        target.drawImage(image, -width / 2, -height / 2, width, height);
        target.restore();
      }
      if (opacity < 1) target.globalAlpha = alpha;
    };
  }

  #paint(sprite: Sprite): CachedImage {
    const { scale } = this;
    // Measured in Chromium, an opaque canvas is quicker to copy than a bitmap made from one.
    const canvas = sprite.opaque ? document.createElement('canvas') : this.#scratchCanvas;
    const context = contextOf(canvas, !sprite.opaque);
    // Setting the size also resets the context.
    const width = (canvas.width = Math.max(1, Math.ceil(sprite.width * scale)));
    const height = (canvas.height = Math.max(1, Math.ceil(sprite.height * scale)));
    context.setTransform(scale, 0, 0, scale, width / 2, height / 2);
    watchForLateImages(context, this.onStale);
    sprite.paint(context);
    const image = canvas instanceof OffscreenCanvas ? canvas.transferToImageBitmap() : canvas;
    const { revision } = sprite;
    const cached = { image, width: width / scale, height: height / scale, revision };
    this.#cache.set(sprite, cached);
    return cached;
  }
}

/** The 2D context of a canvas. An offscreen one has every method that a picture needs. */
export function contextOf(
  canvas: HTMLCanvasElement | OffscreenCanvas,
  alpha: boolean,
): CanvasRenderingContext2D {
  const context = (canvas as HTMLCanvasElement).getContext('2d', { alpha });
  if (!context) throw new Error('The browser gave no 2D canvas to draw on.');
  return context;
}
