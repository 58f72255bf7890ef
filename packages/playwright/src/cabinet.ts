import type { ArcadeCabinet, Phase } from '@lilypad-arcade/cabinet';
import type { Bot, Rules, RunRecord, Snapshot, Status } from '@lilypad-arcade/engine';
import type { Point } from '@lilypad-arcade/geometry';
import type { Direction } from '@lilypad-arcade/input';
import { expect, type Locator, type Page } from '@playwright/test';
import { advance, POLL_MS, type AdvanceOptions } from './advance.js';
import { playAhead, playLive, type Goal, type PlayOptions } from './bot-play.js';
import { Finger } from './finger.js';
import { readRun } from './read.js';
import { isDrawn, isLoaded } from './readiness.js';
import { mapWorld } from './world.js';

const ENDING_MS = 1050;
/** In CSS pixels: well past the least that a game takes for a swipe. */
const SWIPES: Record<Direction, Point> = {
  up: { x: 0, y: -60 },
  down: { x: 0, y: 60 },
  left: { x: -60, y: 0 },
  right: { x: 60, y: 0 },
};

/** A game in any page or frame, read through its public names and played with real input. */
export class Cabinet {
  /** The game's element. */
  readonly element: Locator;

  constructor(element: Locator) {
    this.element = element;
  }

  /** The page that holds the game, or holds its frame. */
  get page(): Page {
    return this.element.page();
  }

  /** The game region. */
  get canvas(): Locator {
    return this.part('canvas');
  }

  /** A button, by its whole name in the language that is shown. `part` finds one in any language. */
  button(name: string): Locator {
    return this.element.getByRole('button', { name, exact: true });
  }

  /** A CSS part, such as `score`. */
  part(name: string): Locator {
    return this.element.locator(`[part~=${name}]`);
  }

  /** Waits for the first frame. */
  async whenDrawn(): Promise<this> {
    await until('The game is drawn', () => this.canvas.evaluate(isDrawn));
    return this;
  }

  /**
   * Waits for the game's images and samples, and for what loads after the first frame, such as scores
   * and settings. A game that shows an error instead has loaded too.
   */
  async whenLoaded(): Promise<this> {
    await expect(this.element).toBeAttached();
    await until('The game has loaded', () => this.element.evaluate(isLoaded));
    return this;
  }

  /** Where the cabinet is in the life of a run. */
  phase(): Promise<Phase> {
    return this.element.evaluate((cabinet: ArcadeCabinet) => cabinet.phase);
  }

  /** How many ticks the run has played. */
  tick(): Promise<number> {
    return readRun(this.element, ({ run }) => run.tick);
  }

  /** The run's score, level, lives and outcome. */
  status(): Promise<Status> {
    return readRun(this.element, ({ run }) => run.status);
  }

  /** A copy of the game's state. */
  state<State>(): Promise<State> {
    return readRun(this.element, ({ run }) => run.state as State);
  }

  /** A copy of this moment, for `restoreRun`. */
  snapshot(): Promise<Snapshot> {
    return readRun(this.element, ({ run }) => run.snapshot());
  }

  /** The whole run so far, for `playRecord`. */
  record(): Promise<RunRecord | undefined> {
    return readRun(this.element, ({ run }) => run.record());
  }

  /**
   * Steps the stopped clock by exactly so many ticks, or until the run is paused or over. It waits out
   * a resumed run's count, and waits for art that is on its way.
   */
  advance(ticks: number, options?: AdvanceOptions): Promise<void> {
    return advance(this.element, ticks, options);
  }

  /** Waits out the count before a resumed run moves, and the tick that ends it. */
  waitOutCount(): Promise<void> {
    return this.advance(1);
  }

  /** Waits out the second in which an ending ignores input. */
  waitOutEnding(): Promise<void> {
    return this.page.clock.runFor(ENDING_MS);
  }

  /** Presses and releases each key in turn, wherever the focus is. */
  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Presses a button, given by name or as a `part`, after opening the start screen's More if it is in there. */
  async choose(button: string | Locator, how: 'click' | 'tap' = 'click'): Promise<void> {
    await this.openMore(how);
    await this.#find(button)[how]();
  }

  /** Opens the start screen's More, if it is there and closed. */
  async openMore(how: 'click' | 'tap' = 'click'): Promise<void> {
    const closed = this.part('more-button').and(this.element.locator('[aria-expanded=false]'));
    if (await closed.isVisible()) await closed[how]();
  }

  /** The middle of a button, given by name or as a `part`, in the viewport. */
  async placeOf(button: string | Locator): Promise<[x: number, y: number]> {
    const box = await this.#find(button).boundingBox();
    if (!box) throw new Error(`The button "${button.toString()}" is hidden.`);
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  /** Where a point of the world is in the viewport. */
  async toViewport(point: Point): Promise<Point> {
    return (await mapWorld(this.element)).toViewport(point);
  }

  /** Taps a point of the world, or else its middle. */
  async tap(point?: Point): Promise<void> {
    const { x, y } = await this.#placeOrMiddle(point);
    await new Finger(this.page).tap(x, y);
  }

  /** Swipes in a direction or to a point of the world, from a point or else from the middle. */
  async swipe(to: Direction | Point, from?: Point): Promise<void> {
    const start = await this.#placeOrMiddle(from);
    const end =
      typeof to === 'string'
        ? { x: start.x + SWIPES[to].x, y: start.y + SWIPES[to].y }
        : await this.toViewport(to);
    await new Finger(this.page).swipe(start, end);
  }

  /**
   * Lets a bot play the run until `done`, through the keys of the game's own bindings and the mouse.
   * It sees the page's state before every tick.
   */
  play<State>(bot: Bot<State>, done: Goal<State>, options: PlayOptions = {}): Promise<void> {
    return playLive(this.element, bot as Bot, done as Goal, options);
  }

  /**
   * As `play`, but quicker: the bot first plays a copy of the run in Node, by these rules. The page
   * then gets the same keys, and must end where the copy did.
   */
  playLike<State>(
    rules: Rules<State>,
    bot: Bot<NoInfer<State>>,
    done: Goal<NoInfer<State>>,
    options: PlayOptions = {},
  ): Promise<void> {
    return playAhead(this.element, rules, bot as Bot, done as Goal, options);
  }

  #find(button: string | Locator): Locator {
    return typeof button === 'string' ? this.button(button) : button;
  }

  async #placeOrMiddle(point: Point | undefined): Promise<Point> {
    const world = await mapWorld(this.element);
    return world.toViewport(point ?? { x: world.width / 2, y: world.height / 2 });
  }
}

/** Playwright would look ever more seldom, and up to a second late. */
function until(message: string, isSo: () => Promise<boolean>): Promise<void> {
  return expect.poll(isSo, { message, intervals: [2 * POLL_MS] }).toBe(true);
}
