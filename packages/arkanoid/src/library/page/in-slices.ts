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
  /** Holds the place of each item before that one, so that those too can come a slice at a time. */
  blank?: unknown;
  /** Whether the frames are wanted for something else. */
  isPaused?: () => boolean;
}

/** Past these, which fill a screen, every other frame is left free for the player. */
const EAGER_ITEMS = 24;
/** More than a held arrow key passes, which would else leap over the blanks. */
const BLANKS_PER_FRAME = 8;

/** The items from `start`, and before `end`. */
interface Span {
  start: number;
  end: number;
}

const NONE: Span = { start: 0, end: 0 };

class InSlices<Item> extends AsyncDirective {
  #shown = NONE;
  #frame = 0;
  #topic: unknown;

  render(list: SlicedList<Item>): unknown {
    const { slice, needed, topic, blank } = list;
    cancelAnimationFrame(this.#frame);
    if (topic !== this.#topic) this.#shown = NONE;
    this.#topic = topic;
    // What is there stays, and with it the focus and the scrolling.
    const start = blank && this.#shown === NONE ? needed + 1 - slice : this.#shown.start;
    return this.#show(list, { start, end: Math.max(this.#shown.end, slice, needed + 1) });
  }

  protected override disconnected(): void {
    cancelAnimationFrame(this.#frame);
  }

  /** Whatever is `kept` stays as it was rendered. */
  #show(list: SlicedList<Item>, wanted: Span, kept?: Span): unknown {
    const { items, keyOf, template, slice, blank } = list;
    const end = Math.min(wanted.end, items.length);
    const start = Math.max(Math.min(wanted.start, end - slice), 0);
    const shown = (this.#shown = { start, end });
    if (start > 0 || end < items.length) {
      const next = { start: start - BLANKS_PER_FRAME, end: end + slice };
      const grow = (): void => {
        this.#frame = requestAnimationFrame(() =>
          list.isPaused?.() ? grow() : this.setValue(this.#show(list, next, shown)),
        );
      };
      // The first slice is rendered between frames, so the next frame is the one that shows it.
      if (!kept || (start === 0 && end > EAGER_ITEMS)) this.#frame = requestAnimationFrame(grow);
      else grow();
    }
    return repeat(items.slice(0, end), keyOf, (item, index) => {
      if (index < start) return kept ? noChange : blank;
      return kept && index >= kept.start && index < kept.end ? noChange : template(item, index);
    });
  }
}

/** Renders a list as `repeat` does, but a slice at a time, so that a long one does not hold up the page. */
export function inSlices<Item>(list: SlicedList<Item>): DirectiveResult {
  return directive(InSlices<Item>)(list);
}
