import type { Pose, Sprite } from './sprite.js';

type Image = ImageBitmap | HTMLCanvasElement;

const PLAIN: Pose = {};

/** Holds the painted sprites of one canvas at one scale. */
export class SpriteCache {
  readonly #target: CanvasRenderingContext2D;
  readonly #scale: number;
  readonly #pictures = new WeakMap<Sprite, { image: Image; revision: Sprite['revision'] }>();
  /** Painting sprites here, one after another, is far quicker than making a canvas for each. */
  readonly #easel = new OffscreenCanvas(1, 1);

  /** `scale` is in device pixels per world unit. */
  constructor(target: CanvasRenderingContext2D, scale: number) {
    this.#target = target;
    this.#scale = scale;
  }

  readonly stamp = (sprite: Sprite, x: number, y: number, pose: Pose = PLAIN): void => {
    const { rotation = 0, scaleX = 1, scaleY = 1, opacity = 1 } = pose;
    if (opacity <= 0) return;
    const image = this.#imageOf(sprite);
    const target = this.#target;
    const scale = this.#scale;
    const width = image.width / scale;
    const height = image.height / scale;
    const alpha = opacity < 1 ? target.globalAlpha : 1;
    if (opacity < 1) target.globalAlpha = alpha * opacity;
    if (rotation === 0 && scaleX === 1 && scaleY === 1) {
      // On whole device pixels a copy needs no filtering.
      const left = Math.round((x - width / 2) * scale) / scale;
      target.drawImage(image, left, Math.round((y - height / 2) * scale) / scale, width, height);
    } else {
      target.save();
      target.imageSmoothingEnabled = true;
      target.translate(x, y);
      target.rotate(rotation);
      target.scale(scaleX, scaleY);
      target.drawImage(image, -width / 2, -height / 2, width, height);
      target.restore();
    }
    if (opacity < 1) target.globalAlpha = alpha;
  };

  #imageOf(sprite: Sprite): Image {
    const cached = this.#pictures.get(sprite);
    if (cached && cached.revision === sprite.revision) return cached.image;

    // Measured in Chromium, an opaque canvas is quicker to copy than a bitmap made from one.
    const canvas = sprite.opaque ? document.createElement('canvas') : this.#easel;
    const context = contextOf(canvas, !sprite.opaque);
    // Setting the size also resets the context.
    canvas.width = Math.max(1, Math.ceil(sprite.width * this.#scale));
    canvas.height = Math.max(1, Math.ceil(sprite.height * this.#scale));
    context.setTransform(this.#scale, 0, 0, this.#scale, canvas.width / 2, canvas.height / 2);
    sprite.paint(context);
    const image = canvas instanceof OffscreenCanvas ? canvas.transferToImageBitmap() : canvas;
    this.#pictures.set(sprite, { image, revision: sprite.revision });
    return image;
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
