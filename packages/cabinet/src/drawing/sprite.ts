/**
 * A picture that is painted once, at the screen's true resolution, and then copied. It is cached by
 * identity, so make it once and keep it.
 */
export interface Sprite {
  /** In world units. What is painted outside is cut off. */
  readonly width: number;
  readonly height: number;
  /** Change it to have the picture painted again. */
  readonly revision?: number | string;
  /** Says that `paint` covers all of it, which makes a large picture quicker to copy. */
  readonly opaque?: boolean;
  /** Paints in world units, with 0, 0 at the sprite's centre. */
  paint(context: CanvasRenderingContext2D): void;
}

/** How a sprite is drawn. One that is neither turned nor scaled is the cheapest and the sharpest. */
export interface Pose {
  /** Clockwise, in radians. */
  rotation?: number;
  scaleX?: number;
  scaleY?: number;
  opacity?: number;
}

interface Picture {
  context: CanvasRenderingContext2D;
  revision: Sprite['revision'];
}

/** Holds the painted sprites of one canvas at one scale. */
export class SpriteCache {
  readonly #target: CanvasRenderingContext2D;
  readonly #scale: number;
  readonly #pictures = new WeakMap<Sprite, Picture>();

  /** `scale` is in device pixels per world unit. */
  constructor(target: CanvasRenderingContext2D, scale: number) {
    this.#target = target;
    this.#scale = scale;
  }

  readonly stamp = (sprite: Sprite, x: number, y: number, pose: Pose = {}): void => {
    const { rotation = 0, scaleX = 1, scaleY = 1, opacity = 1 } = pose;
    const picture = this.#picture(sprite);
    const target = this.#target;
    const left = -picture.width / 2;
    const top = -picture.height / 2;
    target.save();
    if (opacity < 1) target.globalAlpha *= Math.max(opacity, 0);
    if (rotation === 0 && scaleX === 1 && scaleY === 1) {
      // On whole device pixels a copy needs no filtering.
      target.resetTransform();
      target.drawImage(
        picture,
        Math.round(x * this.#scale + left),
        Math.round(y * this.#scale + top),
      );
    } else {
      target.setTransform(1, 0, 0, 1, x * this.#scale, y * this.#scale);
      target.rotate(rotation);
      target.scale(scaleX, scaleY);
      target.drawImage(picture, left, top);
    }
    target.restore();
  };

  #picture(sprite: Sprite): HTMLCanvasElement {
    const cached = this.#pictures.get(sprite);
    if (cached && cached.revision === sprite.revision) return cached.context.canvas;

    const context =
      cached?.context ?? contextOf(document.createElement('canvas'), { alpha: !sprite.opaque });
    const { canvas } = context;
    // Setting the size also clears the canvas and resets its context.
    canvas.width = Math.max(1, Math.ceil(sprite.width * this.#scale));
    canvas.height = Math.max(1, Math.ceil(sprite.height * this.#scale));
    context.setTransform(this.#scale, 0, 0, this.#scale, canvas.width / 2, canvas.height / 2);
    sprite.paint(context);
    this.#pictures.set(sprite, { context, revision: sprite.revision });
    return canvas;
  }
}

/** The 2D context of a canvas. */
export function contextOf(
  canvas: HTMLCanvasElement,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const context = canvas.getContext('2d', settings);
  if (!context) throw new Error('The browser gave no 2D canvas to draw on.');
  return context;
}
