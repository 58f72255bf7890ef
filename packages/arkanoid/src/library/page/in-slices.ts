import { noChange } from 'lit';
import { AsyncDirective, directive, type DirectiveResult } from 'lit/async-directive.js';
import { repeat } from 'lit/directives/repeat.js';

interface SlicedList<Item> {
  items: readonly Item[];
  keyOf: (item: Item, index: number) => unknown;
  template: (item: Item, index: number) => unknown;
  /** How many are added in a frame. */
  slice: number;
  /** When this changes, the list is another, and begins with one slice again. */
  topic?: unknown;
  /** The index of one that must be there at once, to take the focus. */
  needed: number;
  /** Whether the frames are wanted for something else. */
  isPaused?: () => boolean;
}

/** Past these, which fill a screen, every other frame is left free for the player. */
const EAGER_ITEMS = 24;

class InSlices<Item> extends AsyncDirective {
  #shown = 0;
  #frame = 0;
  #topic: unknown;

  render(list: SlicedList<Item>): unknown {
    cancelAnimationFrame(this.#frame);
    if (list.topic !== this.#topic) this.#shown = 0;
    this.#topic = list.topic;
    // What is there stays, and with it the focus and the scrolling.
    return this.#show(list, 0, Math.max(this.#shown, list.slice, list.needed + 1));
  }

  protected override disconnected(): void {
    cancelAnimationFrame(this.#frame);
  }

  #show(list: SlicedList<Item>, from: number, to: number): unknown {
    const { items, keyOf, template, slice } = list;
    this.#shown = Math.min(to, items.length);
    if (to < items.length) {
      const grow = (): void => {
        this.#frame = requestAnimationFrame(() =>
          list.isPaused?.() ? grow() : this.setValue(this.#show(list, to, to + slice)),
        );
      };
      // The first slice is rendered between frames, so the next frame is the one that shows it.
      if (from === 0 || to > EAGER_ITEMS) this.#frame = requestAnimationFrame(grow);
      else grow();
    }
    return repeat(items.slice(0, to), keyOf, (item, index) =>
      index < from ? noChange : template(item, index),
    );
  }
}

/** Renders a list as `repeat` does, but a slice at a time, so that a long one does not hold up the page. */
export function inSlices<Item>(list: SlicedList<Item>): DirectiveResult {
  return directive(InSlices<Item>)(list);
}
