import { setTimeout } from 'node:timers/promises';
import type { Locator, Page } from '@playwright/test';
import { report } from './measuring.js';

/** Selectors, each within the shadow root of the one before, and then a pattern for the text. */
export type Sight = [...string[], string | RegExp];

/** How long a finger stays on a mouse button. */
const CLICK_MS = 80;

interface Lap {
  startMs?: number;
  answerMs: number;
  stalls: PerformanceEntry[];
}

/** Runs in the page. An input counts as answered when the next frame has been painted. */
function installStopwatch() {
  const lap: Lap = (window.lap = { startMs: 0, answerMs: 0, stalls: [] });
  for (const type of ['pointerdown', 'click', 'keydown', 'input']) {
    const note = ({ timeStamp }: Event) => {
      // A click's work begins when the button comes up.
      if (type !== 'pointerdown') lap.startMs ??= timeStamp;
      const painted = () => (lap.answerMs = Math.max(lap.answerMs, performance.now() - timeStamp));
      requestAnimationFrame(() => void scheduler.postTask(painted, { priority: 'user-blocking' }));
    };
    addEventListener(type, note, true);
  }
  new PerformanceObserver((list) => lap.stalls.push(...list.getEntries())).observe({
    type: 'longtask',
  });
}

/** Runs in the page. Gives the moment at which a frame has shown the sight. */
async function whenSeen(sight: Sight) {
  const isSeen = () => {
    let found: Element | null | undefined;
    for (const step of sight) {
      if (step instanceof RegExp) return step.test(found!.textContent);
      found = (found ? found.shadowRoot : document)?.querySelector(step);
      if (!found) return false;
    }
    return true;
  };
  const deadlineMs = performance.now() + 30_000;
  do {
    await new Promise(requestAnimationFrame);
    if (performance.now() > deadlineMs) throw new Error(`${sight.join(' > ')} never appeared.`);
  } while (!isSeen() || window.lap.startMs === undefined);
  return scheduler.postTask(() => performance.now(), { priority: 'user-blocking' });
}

/** Times what a player waits for, in a page whose CPU is 4 times slower meanwhile. */
export async function stopwatch(page: Page) {
  await page.addInitScript(installStopwatch);
  const session = await page.context().newCDPSession(page);

  async function measure(label: string, rate: number, work: () => Promise<number>) {
    await session.send('Emulation.setCPUThrottlingRate', { rate });
    const endMs = await work();
    await page.waitForTimeout(200);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    const { startMs, answerMs, stalls } = await page.evaluate<Required<Lap>>(
      'JSON.parse(JSON.stringify(lap))',
    );
    const stallMs = Math.max(
      0,
      ...stalls.filter(({ startTime }) => startTime > startMs).map(({ duration }) => duration),
    );
    const column = (name: string, ms: number) => (ms ? `${name} ${ms.toFixed(0)}` : '').padEnd(14);
    report(
      `${label.padEnd(30)}${column('done', endMs - startMs)}${column('answered', answerMs)}${column('stall', stallMs)}`.trimEnd(),
    );
  }

  /** From the first input that `act` makes. */
  const press = (label: string, act: () => Promise<unknown>, sight: Sight, cpuRate = 4) =>
    measure(label, cpuRate, async () => {
      await page.evaluate('Object.assign(lap, { startMs: undefined, answerMs: 0, stalls: [] })');
      const [endMs] = await Promise.all([page.evaluate(whenSeen, sight), act()]);
      return endMs;
    });

  return {
    press,
    /** The mouse gets there first. Playwright's own `click` would add its checks to the page's work. */
    async click(label: string, target: Locator, sight: Sight) {
      await target.first().hover();
      await page.waitForTimeout(300);
      const click = async () => {
        await page.mouse.down();
        await setTimeout(CLICK_MS);
        await page.mouse.up();
      };
      await press(label, click, sight);
    },
    /** From the start of a new document at this address. */
    async load(label: string, url: string, sight: Sight) {
      await page.goto('about:blank');
      await measure(label, 4, async () => {
        await page.goto(url, { waitUntil: 'commit' });
        return page.evaluate(whenSeen, sight);
      });
    },
  };
}
