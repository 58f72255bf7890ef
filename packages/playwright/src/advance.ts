import { setTimeout as wait } from 'node:timers/promises';
import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import type { Locator, Page } from '@playwright/test';
import { readRun } from './read.js';

/** How patient `advance` is. */
export interface AdvanceOptions {
  /** How long, in real time, play may stand still, as it does for art. The default is 10,000. */
  timeoutMs?: number;
}

/** The length of a frame on Playwright's clock. It is under a tick, so no frame runs two. */
export const FRAME_MS = 16;
const MAX_FRAMES_AT_ONCE = 60;
/** More than the count before a resumed run moves. After these, play is waiting for the network. */
const COUNT_FRAMES = 120;
/** Each number of that count shows for half a second. */
const FRAMES_PER_COUNT = 30;
export const POLL_MS = 25;

interface Progress {
  tick: number;
  phase: string;
  /** The number that is being counted down, if it is known. */
  count?: number;
}

/** A long run makes thousands of these readings, and `evaluateAll` is the one that costs a single request. */
export function readProgress(element: Locator): Promise<Progress> {
  return element.evaluateAll(([cabinet]: ArcadeCabinet[]) => ({
    tick: cabinet?.run?.tick ?? 0,
    phase: cabinet?.phase ?? 'ready',
    count: Number(cabinet?.shadowRoot?.querySelector('[part=count]')?.textContent),
  }));
}

/** Steps the stopped clock by exactly so many ticks, or until play stops. */
export async function advance(
  element: Locator,
  ticks: number,
  options?: AdvanceOptions,
): Promise<void> {
  checkTicks('ticks', ticks);
  const start = await readRun(element, ({ run, phase }) => ({ tick: run.tick, phase }));
  const read = (): Promise<Progress> => readProgress(element);
  await advanceFrom<Progress>(start, ticks, { page: element.page(), read, ...options });
}

/** The same from a known moment, for a caller that reads more than the tick. Returns the last reading. */
export async function advanceFrom<Moment extends Progress>(
  start: Moment,
  ticks: number,
  { page, read, timeoutMs = 10_000 }: AdvanceOptions & { page: Page; read: () => Promise<Moment> },
): Promise<Moment> {
  let now = start;
  const goal = now.tick + ticks;
  let stillFrames = 0;
  let waitingSinceMs = Date.now();

  while (now.tick < goal && now.phase === 'playing') {
    const waiting = stillFrames > COUNT_FRAMES;
    if (!waiting) waitingSinceMs = Date.now();
    else if (Date.now() - waitingSinceMs < timeoutMs) await wait(POLL_MS);
    else {
      throw new Error(
        `Play has stood still at tick ${now.tick} for ${timeoutMs} ms, short of tick ${goal}. Is the game waiting for an image, a sample or code that never arrives?`,
      );
    }
    const counted = ((now.count || 1) - 1) * FRAMES_PER_COUNT;
    const frames = waiting ? 1 : Math.min(counted + goal - now.tick, MAX_FRAMES_AT_ONCE);
    await page.clock.runFor(frames * FRAME_MS);
    const before = now.tick;
    now = await read();
    stillFrames = now.tick === before ? stillFrames + frames : 0;
  }
  if (now.tick > goal) {
    throw new Error(
      `Play ran on to tick ${now.tick}, past tick ${goal}. Call stopClock() before opening the page.`,
    );
  }
  return now;
}

export function checkTicks(name: string, ticks: number): void {
  if (!Number.isSafeInteger(ticks) || ticks < 0) {
    throw new RangeError(`"${name}" must be a whole number from 0 up, not ${ticks}.`);
  }
}
