import { OptionError } from '@lilypad-arcade/engine';
import type { Size } from '@lilypad-arcade/geometry';
import type { Sprite } from '../drawing/sprite.js';
import type { Asset } from './asset.js';

/** How an image is shown. Its `width` and `height` are in world units, whatever its pixels. */
export interface ImageSetup extends Size {
  /** Keeps the edges of pixel art hard when it is enlarged. */
  pixelated?: boolean;
}

/** How a sheet is cut into equal frames. Its `width` and `height` are those of one frame. */
export interface SheetSetup extends ImageSetup {
  /** How many frames stand side by side. */
  columns: number;
  /** The default is 1. */
  rows?: number;
  /** How many frames there are, where the last row is not full. */
  count?: number;
}

/** An image file, which is stamped like any sprite. */
export interface ImageAsset extends Asset, Sprite {}

/** An image file that holds a grid of frames. */
export interface SpriteSheet extends Asset {
  /** How many frames it has. */
  readonly count: number;
  /** Frames count from 0, row by row. The index is rounded down and wraps, so a clock can drive it. */
  frame(index: number): Sprite;
}

const MAX_FRAMES = 4096;

/** Names an image file, in any format that `<img>` shows. List it among the game's `assets`. */
export function image(url: string | URL, setup: ImageSetup): ImageAsset {
  const sheet = spriteSheet(url, { ...setup, columns: 1 });
  return Object.assign(sheet, sheet.frame(0));
}

/** Names an image file that holds a grid of frames. List it among the game's `assets`. */
export function spriteSheet(url: string | URL, setup: SheetSetup): SpriteSheet {
  const { width, height, pixelated, columns, rows = 1, count = columns * rows } = setup;
  checkSheet({ width, height }, { columns, rows, count });
  let picture: HTMLImageElement | undefined;
  let loading: Promise<HTMLImageElement> | undefined;

  const frames = Array.from({ length: count }, (_, index): Sprite => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    return {
      width,
      height,
      paint(context) {
        if (!picture)
          throw new Error(`${String(url)} has not loaded. Is it among the game's assets?`);
        const [across, down] = [picture.width / columns, picture.height / rows];
        context.save();
        context.imageSmoothingEnabled = !pixelated;
        context.imageSmoothingQuality = 'high';
        const box = [-width / 2, -height / 2, width, height] as const;
        // An SVG file need not have a size in pixels, by which to cut it.
        if (columns * rows === 1) context.drawImage(picture, ...box);
        else context.drawImage(picture, column * across, row * down, across, down, ...box);
        context.restore();
      },
    };
  });

  return {
    url: String(url),
    count,
    frame(index) {
      const frame = frames[((Math.floor(index) % count) + count) % count];
      if (!frame) throw new OptionError('index', 'a finite number', index);
      return frame;
    },
    get loaded() {
      return picture !== undefined;
    },
    async load() {
      picture ??= await (loading ??= loadImage(String(url)).finally(() => (loading = undefined)));
    },
  };
}

function checkSheet(size: Size, grid: Record<'columns' | 'rows' | 'count', number>): void {
  for (const name of ['width', 'height'] as const) {
    if (!(size[name] > 0 && size[name] < Infinity))
      throw new OptionError(name, 'a number of world units above 0', size[name]);
  }
  for (const [name, value] of Object.entries(grid)) {
    const max = name === 'count' ? Math.min(grid.columns * grid.rows, MAX_FRAMES) : MAX_FRAMES;
    if (!Number.isInteger(value) || value < 1 || value > max)
      throw new OptionError(name, `a whole number from 1 to ${max}`, value);
  }
}

/** By its events: Chromium's `decode()` also fails for a good image, when many large ones are open. */
function loadImage(url: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const picture = new Image();
    picture.onload = () => resolve(picture);
    picture.onerror = () => reject(new Error(`${url} is missing, or is not an image.`));
    picture.src = url;
  });
}
