import type { Locator } from '@playwright/test';
import type { Gesture } from './gestures.js';
import { mapWorld, type WorldMap } from './world.js';

/** After keys, a mouse takes over only with a clear move. In CSS pixels. */
const CLEAR_MOVE = 50;

/** Makes gestures on a page's real keyboard and mouse. */
export class Hands {
  readonly #element: Locator;
  readonly #down = new Set<string>();
  #world: WorldMap | undefined;
  #onMouse = false;

  constructor(element: Locator) {
    this.#element = element;
  }

  async make(gestures: readonly Gesture[]): Promise<void> {
    const { keyboard, mouse } = this.#element.page();
    for (const gesture of gestures) {
      if (gesture.type === 'point') {
        const world = (this.#world ??= await mapWorld(this.#element));
        if (!this.#onMouse) {
          const { x, y } = world.toViewport({ x: world.width / 2, y: world.height / 2 });
          for (const side of [-1, 1]) await mouse.move(x + side * CLEAR_MOVE, y);
        }
        const { x, y } = world.toViewport(gesture.at);
        await mouse.move(x, y);
      } else {
        await keyboard[gesture.type](gesture.key);
        this.#down[gesture.type === 'down' ? 'add' : 'delete'](gesture.key);
      }
      this.#onMouse = gesture.type === 'point';
    }
  }

  letGo(): Promise<void> {
    return this.make([...this.#down].map((key) => ({ type: 'up', key })));
  }
}
