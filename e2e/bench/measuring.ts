import { createBot as bricksBot } from '@lilypad-arcade/arkanoid/bot';
import { rules as bricks } from '@lilypad-arcade/arkanoid/rules';
import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import { createRun, type Bot, type Command, type Rules } from '@lilypad-arcade/engine';
import { createBot as classicBot } from '@lilypad-arcade/frogger-classic/bot';
import { rules as classic } from '@lilypad-arcade/frogger-classic/rules';
import { createBot as simpleBot } from '@lilypad-arcade/frogger-simple/bot';
import { rules as simple } from '@lilypad-arcade/frogger-simple/rules';
import type { Page } from '@playwright/test';
import { Cabinet } from '../support/cabinet.js';
import { test } from '../support/test.js';

export const GAMES = [
  { rules: simple as Rules, createBot: simpleBot as () => Bot, busiestLevels: [15] },
  { rules: classic as Rules, createBot: classicBot as () => Bot, busiestLevels: [11] },
  { rules: bricks as Rules, createBot: bricksBot as () => Bot, busiestLevels: [32, 33] },
];
type Game = (typeof GAMES)[number];

export const report = (description: string) =>
  test.info().annotations.push({ type: 'figure', description });

export const median = (values: number[]) =>
  values.toSorted((first, second) => first - second)[Math.floor(values.length / 2)];

/** Opens a game on the real clock, and waits until the page has stored itself for offline use. */
export async function open(page: Page, { rules }: Game, query = 'seed=1') {
  await page.goto(`#/play/${rules.id}?${query}`);
  const game = await new Cabinet(page.locator(`arcade-${rules.id}`)).whenLoaded();
  await page.evaluate(() => navigator.serviceWorker.ready);
  return game;
}

/** What the game's bot would press, from where the page's run now stands. */
export async function recordBot(cabinet: Cabinet, { rules, createBot }: Game, ticks: number) {
  const { seed, options } = await cabinet.snapshot();
  const run = createRun(rules, { seed, options });
  const bot = createBot();
  const commands: Command[] = [];
  while (run.tick < ticks && run.status.outcome === 'playing') {
    commands.push(structuredClone(bot(run.state)));
    run.step(commands.at(-1)!);
  }
  return commands;
}

/** Starts the game with recorded commands in place of the player's, so the bot costs no time. */
export function startRecorded(cabinet: Cabinet, commands: Command[]) {
  return cabinet.element.evaluate((element: ArcadeCabinet, recorded) => {
    element.start();
    const run = element.run!;
    const step = run.step.bind(run);
    run.step = (idle) => step(recorded[run.tick] ?? idle);
  }, commands);
}

/** The times between the frames of the next so many seconds. */
export function frameGaps(page: Page, seconds: number) {
  return page.evaluate(async (duration) => {
    const times = [await new Promise<number>(requestAnimationFrame)];
    while (times.at(-1)! - times[0] < duration * 1000)
      times.push(await new Promise<number>(requestAnimationFrame));
    return times.slice(1).map((time, index) => time - times[index]);
  }, seconds);
}

/** At 60 Hz, a gap this long means that a refresh was missed. */
const LATE_MS = 25;

/** Reports how many frames are on time from now on, with the CPU 4 times slower. */
export async function reportSmoothness(page: Page, seconds: number) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.waitForTimeout(1000);
  const gaps = await frameGaps(page, seconds);
  const onTime = gaps.filter((gap) => gap < LATE_MS).length / gaps.length;
  report(`${(100 * onTime).toFixed(1)}% of ${gaps.length} frames on time`);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
}
