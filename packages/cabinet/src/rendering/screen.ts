import type { Point, Size } from '@lilypad-arcade/geometry';
import type { View } from '../drawing/index.js';
import { activeLocale } from '../localization/locale.js';
import { locate } from './locate.js';
import { SpriteCache } from './sprite-cache.js';
import { Surface, type Scene } from './surface.js';

/** The part of a frame that the screen cannot know by itself. */
export type Moment = Omit<Scene, 'seconds'>;

/** A canvas that stays as sharp as the display, and draws a world to cover it. */
export class Screen {
  /** The canvas's size in CSS pixels, once it has been laid out. */
  size: Size | undefined;
  readonly #canvas: HTMLCanvasElement;
  readonly #observer = new ResizeObserver(([entry]) => entry && this.#fit(entry));
  readonly #watching = new AbortController();
  readonly #onResize: () => void;
  #sprites: SpriteCache | undefined;
  /** Each view gets its own, so that none is shown the still picture of another. */
  #shown: { view: object; surface: Surface } | undefined;
  #localeKey: string | undefined;
  #seconds = 0;

  /** `onResize` must draw again: resizing a canvas clears it. */
  constructor(canvas: HTMLCanvasElement, onResize: () => void) {
    this.#canvas = canvas;
    this.#onResize = onResize;
    this.#watchPixelRatio();
    // Sprites are lost along with the context.
    canvas.addEventListener('contextrestored', () => this.#measure(), this.#watching);
  }

  /** Draws one frame. */
  draw<State>(view: View<State>, state: State, moment: Moment): void {
    const { width, height } = this.#canvas;
    const scale = Math.max(width / moment.world.width, height / moment.world.height);
    const { key } = activeLocale();
    // A sprite may have words on it.
    if (this.#sprites?.scale !== scale || this.#localeKey !== key) {
      this.#localeKey = key;
      this.#sprites = new SpriteCache(scale, () => this.#measure());
      this.#shown = undefined;
    }
    if (this.#shown?.view !== view) {
      this.#shown = { view, surface: new Surface(this.#canvas, this.#sprites) };
    }
    const seconds = (this.#seconds += moment.elapsedSeconds);
    this.#shown.surface.draw({ ...moment, seconds }, (frame) => view.draw(state, frame));
  }

  /** The place in the world, as last drawn, that is at this place in the viewport. */
  toWorld(clientX: number, clientY: number): Point {
    const { x, y } = locate(this.#canvas, clientX, clientY);
    const unitsPerPixel =
      this.#canvas.width / (this.#sprites?.scale ?? 1) / (this.size?.width ?? 1);
    return { x: x * unitsPerPixel, y: y * unitsPerPixel };
  }

  /** Stops watching the canvas. */
  dispose(): void {
    this.#observer.disconnect();
    this.#watching.abort();
  }

  /** Zooming, or moving to another display, changes the ratio but not always the CSS size. */
  #watchPixelRatio(): void {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      'change',
      () => this.#watchPixelRatio(),
      { once: true, signal: this.#watching.signal },
    );
    this.#measure();
  }

  /** Observing anew always reports the current size. */
  #measure(): void {
    this.#observer.disconnect();
    if (!this.#watching.signal.aborted) this.#observer.observe(this.#canvas);
  }

  #fit({ contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): void {
    const { width, height } = contentRect;
    if (width < 1 || height < 1) return;
    const [exact] = (devicePixelContentBoxSize as readonly ResizeObserverSize[] | undefined) ?? [];
    this.#canvas.width = devicePixels(width, exact?.inlineSize);
    this.#canvas.height = devicePixels(height, exact?.blockSize);
    this.size = { width, height };
    this.#sprites = undefined;
    this.#onResize();
  }
}

/** Safari gives no exact count, and under device emulation Chromium's ignores the ratio. */
function devicePixels(cssPixels: number, exact: number | undefined): number {
  const estimate = cssPixels * devicePixelRatio;
  return exact && Math.abs(exact - estimate) <= 1 ? exact : Math.ceil(estimate);
}
