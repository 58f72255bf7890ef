import {
  restoreRun,
  TICKS_PER_SECOND,
  type Bot,
  type Rules,
  type Run,
  type Status,
} from '@lilypad-arcade/engine';
import { expect, type Locator } from '@playwright/test';
import { advanceFrom, checkTicks, readProgress, type AdvanceOptions } from './advance.js';
import { GesturePlanner, type Gesture } from './gestures.js';
import { Hands } from './hands.js';
import { readRun } from './read.js';

/** A run as it stands between two ticks. */
export interface RunMoment<State = unknown> {
  /** How many ticks have been played. */
  readonly tick: number;
  /** The game's state. */
  readonly state: State;
  /** Its score, level, lives and outcome. */
  readonly status: Status;
}

/** Says whether a bot has got where the test wants it. */
export type Goal<State = unknown> = (run: RunMoment<State>) => boolean;

/** How long a bot may take. */
export interface PlayOptions extends AdvanceOptions {
  /** The test fails after this many ticks. The default is 600 for `play`, and 36,000 for `playLike`. */
  maxTicks?: number;
}

/** Shows a bot the page's run before every tick, and presses what it asks for. */
export async function playLive(
  element: Locator,
  bot: Bot,
  done: Goal,
  { maxTicks = 10 * TICKS_PER_SECOND, ...patience }: PlayOptions,
): Promise<void> {
  checkTicks('maxTicks', maxTicks);
  const planner = await takeControls(element);
  const hands = new Hands(element);
  // One string crosses far more quickly than the objects in it.
  const read = async (): Promise<RunMoment & { phase: string }> =>
    JSON.parse(
      await readRun(element, ({ phase, run: { tick, state, status } }) =>
        JSON.stringify({ phase, tick, state, status }),
      ),
    ) as RunMoment & { phase: string };
  try {
    for (let run = await read(), played = 0; !done(run); played++) {
      checkHope(run, played, maxTicks);
      checkPlaying(run.phase);
      await hands.make(planner.next(bot(run.state)).gestures);
      run = await advanceFrom(run, 1, { page: element.page(), read, ...patience });
    }
  } finally {
    await hands.letGo();
  }
}

/** Lets a bot play a copy of the run in Node, then makes the same moves in the page. */
export async function playAhead(
  element: Locator,
  rules: Rules,
  bot: Bot,
  done: Goal,
  { maxTicks = 600 * TICKS_PER_SECOND, ...patience }: PlayOptions,
): Promise<void> {
  checkTicks('maxTicks', maxTicks);
  const planner = await takeControls(element);
  const snapshot = (): Promise<ReturnType<Run['snapshot']>> =>
    readRun(element, ({ run }) => run.snapshot());
  const copy = restoreRun(rules, await snapshot());
  const stretches: { gestures: Gesture[]; ticks: number }[] = [];
  for (let played = 0; !done(copy); played++) {
    checkHope(copy, played, maxTicks);
    const { gestures, command } = planner.next(bot(copy.state));
    copy.step(command);
    const last = stretches.at(-1);
    if (last && gestures.length === 0) last.ticks++;
    else stretches.push({ gestures, ticks: 1 });
  }

  const hands = new Hands(element);
  const read = (): ReturnType<typeof readProgress> => readProgress(element);
  let now = await read();
  for (const { gestures, ticks } of stretches) {
    await hands.make(gestures);
    now = await advanceFrom(now, ticks, { page: element.page(), read, ...patience });
    if (now.phase !== 'playing') break;
  }
  await hands.letGo();
  expect(
    await snapshot(),
    "The page must end where the bot's copy did. If not, it has other rules or changed keys, or lost a press while play stood still",
  ).toEqual(copy.snapshot());
}

async function takeControls(element: Locator): Promise<GesturePlanner> {
  const { phase, bindings } = await readRun(element, ({ phase, game }) => ({
    phase,
    bindings: game.bindings,
  }));
  checkPlaying(phase);
  await element.focus();
  return new GesturePlanner(bindings);
}

function checkPlaying(phase: string): void {
  if (phase === 'playing') return;
  throw new Error(`A bot needs a run in play, but the phase is "${phase}". Space starts one.`);
}

function checkHope({ tick, status }: RunMoment, played: number, maxTicks: number): void {
  const standing = `at tick ${tick}, on level ${status.level} with ${status.score} points`;
  if (status.outcome !== 'playing') {
    throw new Error(`The bot ${status.outcome} before it reached the goal, ${standing}.`);
  }
  if (played >= maxTicks) {
    throw new Error(
      `The bot did not reach the goal in ${maxTicks} ticks (maxTicks). It is ${standing}.`,
    );
  }
}
