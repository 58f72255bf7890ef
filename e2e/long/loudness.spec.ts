import { game as arkanoid } from '@lilypad-arcade/arkanoid';
import { createBot as arkanoidBot } from '@lilypad-arcade/arkanoid/bot';
import { rules as arkanoidRules } from '@lilypad-arcade/arkanoid/rules';
import type { Game } from '@lilypad-arcade/cabinet';
import { createRun, IDLE, TICKS_PER_SECOND, type Bot } from '@lilypad-arcade/engine';
import { game as classic } from '@lilypad-arcade/frogger-classic';
import { createBot as classicBot } from '@lilypad-arcade/frogger-classic/bot';
import { game as simple } from '@lilypad-arcade/frogger-simple';
import { createBot as simpleBot } from '@lilypad-arcade/frogger-simple/bot';
import type { Effect, Tune } from '@lilypad-arcade/sound';
import { CHAIN_REACTION } from '../support/chain-reaction.js';
import { measure, SAMPLE_RATE } from '../support/loudness.js';
import { test, type Moment } from '../support/offline-audio.js';
import { expect } from '../support/test.js';

const MAX_TUNE_SPREAD_LU = 1.5;
const MAX_GAME_SPREAD_LU = 3;

/** The levels are spread over each game, and meet all its tunes. */
const GAMES: { game: Game; createBot: () => Bot<never>; levels: number[] }[] = [
  { game: simple, createBot: simpleBot, levels: [1, 3, 5, 7, 9] },
  { game: classic, createBot: classicBot, levels: [1, 3, 5, 7, 9] },
  { game: arkanoid, createBot: arkanoidBot, levels: [1, 9, 17, 25, 33] },
];

const ticksIn = (seconds: number) => Math.ceil(seconds * TICKS_PER_SECOND);
const spread = (values: number[]) => Math.max(...values) - Math.min(...values);
const hold = (seconds: number, moment: Moment) => Array<Moment>(ticksIn(seconds)).fill(moment);

/** What the speaker is asked for in the first minute of a run. */
async function listen({ rules, sound }: Game, level: number, bot: Bot<never>, options = {}) {
  const soundtrack = typeof sound === 'function' ? await sound() : sound!;
  const run = createRun(rules, { seed: level, options: { level, ...options } });
  const moments: Moment[] = [];
  while (run.tick < ticksIn(60) && run.status.outcome === 'playing') {
    const effects = run.step(bot(run.state as never)).map((cue) => soundtrack.effect(cue) ?? []);
    moments.push({ effects, tune: soundtrack.tune?.(run.state) });
  }
  return moments;
}

/** The bot's runs, and what only a player who does nothing hears, such as the hurried tune. */
async function record({ game, createBot, levels }: (typeof GAMES)[number]) {
  const runs = await Promise.all(levels.map((level) => listen(game, level, createBot())));
  const all = [...runs.flat(), ...(await listen(game, 1, () => IDLE))];
  return {
    id: game.rules.id,
    runs,
    all,
    tunes: [...new Set(all.flatMap(({ tune }) => tune ?? []))],
  };
}

let recordings: Awaited<ReturnType<typeof record>>[];
test.describe.configure({ mode: 'default' });
test.beforeAll(async () => {
  recordings = await Promise.all(GAMES.map(record));
});

function loopSeconds({ voices, stepsPerMinute }: Tune) {
  const steps = Math.max(...voices.map(({ notes }) => notes.match(/[^\s|]+/g)!.length));
  return (60 * steps) / stepsPerMinute;
}

/** The five seconds in which the most tones begin. */
function busiest(moments: Moment[]) {
  const length = ticksIn(5);
  const tones = moments.map(({ effects }) => effects.flat().length);
  let sum = 0;
  const sums = tones.map((count, tick) => (sum += count - (tones[tick - length] ?? 0)));
  const end = sums.indexOf(Math.max(...sums)) + 1;
  return moments.slice(Math.max(0, end - length), end);
}

test('the meter reads the standard tone, and gates out a quiet stretch', () => {
  const tone = (gainAt: (seconds: number) => number) =>
    Float32Array.from(
      { length: 40 * SAMPLE_RATE },
      (_, index) =>
        gainAt(index / SAMPLE_RATE) * Math.sin((2 * Math.PI * 997 * index) / SAMPLE_RATE),
    );
  expect(measure(tone(() => 1))).toEqual({
    lufs: expect.closeTo(-3.01, 2),
    peak: expect.closeTo(0, 2),
  });
  expect(measure(tone((seconds) => (seconds < 30 ? 0.1 : 0.01))).lufs).toBeCloseTo(-23.01, 1);
});

test('every tune of every game is about equally loud', async ({ hear }) => {
  expect(recordings.map(({ tunes }) => tunes.length)).toEqual([1, 2, 5]);
  const levels = [];
  for (const { id, tunes } of recordings) {
    for (const [index, tune] of tunes.entries()) {
      levels.push(
        await hear(`${id}, tune ${index + 1}`, hold(loopSeconds(tune), { effects: [], tune })),
      );
    }
  }
  expect(spread(levels)).toBeLessThan(MAX_TUNE_SPREAD_LU);
});

test('the games are about equally loud in play', async ({ hear }) => {
  const levels = [];
  for (const { id, runs } of recordings) {
    levels.push(
      await hear(
        `${id} in play`,
        runs.flatMap((run) => run.slice(0, ticksIn(20))),
      ),
    );
  }
  expect(spread(levels)).toBeLessThan(MAX_GAME_SPREAD_LU);
});

test('nothing clips in the busiest play, nor in worse than play can do', async ({ hear }) => {
  for (const { id, all, tunes } of recordings) {
    await hear(`${id} at its busiest`, busiest(all));
    const texts = new Set(
      all.flatMap(({ effects }) => effects.map((effect) => JSON.stringify(effect))),
    );
    const effects = [...texts].map((text): Effect => JSON.parse(text));
    const tune = tunes.at(-1);
    // Copies of one effect start in phase, so their peaks add up.
    const piles = effects.flatMap((effect) => [
      { effects: Array<Effect>(8).fill(effect), tune },
      ...hold(0.3, { effects: [], tune }),
    ]);
    await hear(`${id} with eight of each effect at once`, piles);
  }
  for (const wave of ['sine', 'triangle', 'square', 'sawtooth', 'noise'] as const) {
    const blasts = [60, 440, 5000].flatMap((pitch) => [
      {
        effects: Array<Effect>(24).fill([{ wave, pitch, seconds: 0.3, volume: 1 }]),
        tune: undefined,
      },
      ...hold(0.8, { effects: [], tune: undefined }),
    ]);
    await hear(`as many full ${wave} tones as the speaker plays`, blasts);
  }
});

test('nothing clips in a chain of explosions, even if every brick and bonus in it sounds', async ({
  hear,
}) => {
  const rounds = [CHAIN_REACTION, CHAIN_REACTION];
  const moments = busiest(
    await listen({ ...arkanoid, rules: arkanoidRules }, 1, arkanoidBot(), { rounds }),
  );
  expect(Math.max(...moments.map(({ effects }) => effects.length))).toBeGreaterThan(16);
  await hear('a chain of explosions', moments);
});
