import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import { restoreRun, type Bot, type Command, type Rules, type Run } from '@lilypad-arcade/engine';
import { expect, type Locator } from '@playwright/test';

/** The length of a frame on Playwright's clock. It is under a tick, so no frame runs two. */
const FRAME_MS = 16;
const KEYS: Record<string, string> = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  fire: 'Space',
};

/** A game on a page, read through its public names and played with real keys. */
export class Cabinet {
  readonly element: Locator;

  constructor(element: Locator) {
    this.element = element;
  }

  get page() {
    return this.element.page();
  }

  get canvas() {
    return this.element.locator('[part=canvas]');
  }

  button(name: string) {
    return this.element.getByRole('button', { name, exact: true });
  }

  part(name: string) {
    return this.element.locator(`[part=${name}]`);
  }

  /** Presses a button of the panel, after opening the start screen's More if it is in there. */
  async choose(name: string, how: 'click' | 'tap' = 'click') {
    await this.openMore(how);
    await this.button(name)[how]();
  }

  async openMore(how: 'click' | 'tap' = 'click') {
    const closed = this.element.getByRole('button', { name: 'More', expanded: false });
    if (await closed.isVisible()) await closed[how]();
  }

  /** Waits out the count before a resumed run moves, and the tick that ends it. */
  async waitOutCount() {
    await this.advance(1);
  }

  /** The middle of a button, in the viewport. */
  async placeOf(name: string): Promise<[x: number, y: number]> {
    const { x, y, width, height } = (await this.button(name).boundingBox())!;
    return [x + width / 2, y + height / 2];
  }

  phase() {
    return this.element.evaluate((element: ArcadeCabinet) => element.phase);
  }

  tick() {
    return this.element.evaluate((element: ArcadeCabinet) => element.run!.tick);
  }

  status() {
    return this.element.evaluate((element: ArcadeCabinet) => element.run!.status);
  }

  state<State>() {
    return this.element.evaluate((element: ArcadeCabinet) => element.run!.state as State);
  }

  snapshot() {
    return this.element.evaluate((element: ArcadeCabinet) => element.run!.snapshot());
  }

  /** How many colours the canvas shows along its diagonal; a blank one shows one. */
  colourCount() {
    return this.canvas.evaluate((canvas: HTMLCanvasElement) => {
      const copy = new OffscreenCanvas(64, 64).getContext('2d')!;
      copy.drawImage(canvas, 0, 0, 64, 64);
      const pixels = new Uint32Array(copy.getImageData(0, 0, 64, 64).data.buffer);
      return new Set(pixels.filter((_, index) => index % 65 === 0)).size;
    });
  }

  async whenDrawn() {
    await expect.poll(() => this.colourCount()).toBeGreaterThan(1);
    return this;
  }

  /** Waits also for what loads after the first frame, such as storage and the gamepad. */
  async whenLoaded() {
    await expect(this.element.locator('button', { hasText: 'Settings' })).toBeAttached();
    return this.whenDrawn();
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Steps the stopped clock by exactly so many ticks, or until play stops. */
  async advance(ticks: number) {
    const read = () =>
      this.element.evaluate(({ run, phase }: ArcadeCabinet) => ({ tick: run!.tick, phase }));
    let now = await read();
    const goal = now.tick + ticks;
    while (now.tick < goal && now.phase === 'playing') {
      await this.page.clock.runFor(Math.min(goal - now.tick, 60) * FRAME_MS);
      now = await read();
    }
  }

  /** Lets a bot play a copy of the run until `done`, then presses the same keys in the page. */
  async playLike(rules: Rules, bot: Bot<never>, done: (run: Run) => boolean) {
    const copy = restoreRun(rules, await this.snapshot());
    const commands: Command[] = [];
    while (!done(copy)) {
      expect(copy.status.outcome, 'the bot got there').toBe('playing');
      commands.push(structuredClone(bot(copy.state as never)));
      copy.step(commands.at(-1)!);
    }

    const { keyboard } = this.page;
    let down: readonly string[] = [];
    let waitingTicks = 0;
    for (const { held, pressed } of commands) {
      if (pressed.length > 0 || held.join() !== down.join()) {
        await this.advance(waitingTicks);
        waitingTicks = 0;
        for (const action of down) if (!held.includes(action)) await keyboard.up(KEYS[action]!);
        for (const action of pressed)
          if (!held.includes(action)) await keyboard.press(KEYS[action]!);
        for (const action of held) if (!down.includes(action)) await keyboard.down(KEYS[action]!);
        down = held;
      }
      waitingTicks++;
    }
    await this.advance(waitingTicks);
    for (const action of down) await keyboard.up(KEYS[action]!);
  }

  /** Goes up and waits: in Frogger-simple for the first lane's traffic, in Snake for the wall. */
  async loseToTraffic() {
    await this.press('ArrowUp');
    await this.advance(600);
    expect(await this.phase()).toBe('over');
  }

  /** Waits out the second in which an ending ignores input. */
  async waitOutEnding() {
    await this.page.clock.runFor(1050);
  }
}
