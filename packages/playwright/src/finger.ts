import type { Point } from '@lilypad-arcade/geometry';
import type { CDPSession, Page } from '@playwright/test';

interface Touchscreen {
  session: Promise<CDPSession>;
  touches: Map<Finger, Point & { id: number }>;
}

/** Chromium wants every touch of a page in each event, through one session. */
const touchscreens = new WeakMap<Page, Touchscreen>();
const SWIPE_STEPS = 4;

/** A real touch, in CSS pixels of the viewport. Several come, move and go independently. Chromium only. */
export class Finger {
  readonly #page: Page;

  constructor(page: Page) {
    this.#page = page;
  }

  /** Lands on the screen. */
  async down(x: number, y: number): Promise<void> {
    const { touches } = this.#screen;
    if (touches.has(this)) throw new Error('This finger is already down.');
    const ids = new Set([...touches.values()].map(({ id }) => id));
    let id = 0;
    while (ids.has(id)) id++;
    touches.set(this, { id, x, y });
    await this.#send('touchStart');
  }

  /** Slides to a place. */
  async move(x: number, y: number): Promise<void> {
    Object.assign(this.#touch, { x, y });
    await this.#send('touchMove');
  }

  /** Lifts. */
  async up(): Promise<void> {
    const lifted = this.#touch;
    this.#screen.touches.delete(this);
    await this.#send('touchEnd', [lifted]);
  }

  /** Has the system take over, as for an incoming call. That ends every finger's touch. */
  async cancel(): Promise<void> {
    this.#screen.touches.clear();
    await this.#send('touchCancel');
  }

  /** Lands and lifts. */
  async tap(x: number, y: number): Promise<void> {
    await this.down(x, y);
    await this.up();
  }

  /** Lands, slides in a straight line, and lifts. */
  async swipe(from: Point, to: Point): Promise<void> {
    await this.down(from.x, from.y);
    for (let step = 1; step <= SWIPE_STEPS; step++) {
      const share = step / SWIPE_STEPS;
      await this.move(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
    }
    await this.up();
  }

  get #screen(): Touchscreen {
    const page = this.#page;
    const screen: Touchscreen = touchscreens.get(page) ?? {
      session: page.context().newCDPSession(page),
      touches: new Map(),
    };
    touchscreens.set(page, screen);
    return screen;
  }

  get #touch(): Point & { id: number } {
    const touch = this.#screen.touches.get(this);
    if (!touch) throw new Error('This finger is not down.');
    return touch;
  }

  async #send(
    type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel',
    touchPoints = [...this.#screen.touches.values()],
  ): Promise<void> {
    await (await this.#screen.session).send('Input.dispatchTouchEvent', { type, touchPoints });
  }
}
