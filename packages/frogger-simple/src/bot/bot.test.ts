import { IDLE, restoreRun, type Command } from '@lilypad-arcade/engine';
import { expect, test } from 'vitest';
import { rules, type Action } from '../rules/index.js';
import { start } from '../rules/play.fixture.js';
import { playOut, startMatch } from '../rules/versus/match.fixture.js';
import { createBot } from './index.js';

const SEEDS = Array.from({ length: Number(process.env.BOT_SEEDS ?? 2) }, (_, index) => index + 1);
const SIZES = [
  [320, 568],
  [360, 900],
  [844, 320],
  [800, 600],
  [3440, 1300],
];
const TEN_MINUTES = 36_000;

function playUntil(run: ReturnType<typeof start>, level: number, bot = createBot()) {
  const commands: Command<Action>[] = [];
  while (run.status.outcome === 'playing' && run.status.level < level && run.tick < TEN_MINUTES) {
    const command = bot(run.state);
    commands.push(command);
    run.step(command);
  }
  return commands;
}

test.each(SEEDS.flatMap((seed) => SIZES.map((size) => [seed, ...size])))(
  'the bot clears levels 1 to 20 on seed %i at %i by %i',
  (seed, width, height) => {
    const run = start({ width, height }, seed);
    playUntil(run, 21);
    expect(run.status).toMatchObject({ level: 21, outcome: 'playing' });
  },
);

test('the bot jumps at most five times a second', () => {
  const ticks = playUntil(start(), 16).flatMap(({ pressed }, tick) => pressed.map(() => tick));
  expect(ticks.length).toBeGreaterThan(100);
  expect(
    Math.min(...ticks.slice(1).map((tick, index) => tick - ticks[index])),
  ).toBeGreaterThanOrEqual(12);
});

test.each([1, 8, 15])('each jump on level %i is also safe 3 ticks early or late', (level) => {
  for (const seed of [1, 2, 3]) {
    const commands = playUntil(start({ level }, seed), level + 1);
    const jumps = commands.flatMap(({ pressed }, tick) => (pressed.length > 0 ? [tick] : []));
    for (const tick of jumps) {
      for (const moved of [Math.max(0, tick - 3), tick + 3]) {
        const run = start({ level }, seed);
        while (run.status.level === level && run.tick < commands.length + 3) {
          const source = { [tick]: -1, [moved]: tick }[run.tick] ?? run.tick;
          run.step(commands[source] ?? { held: [], pressed: [] });
        }
        expect(run.status, `seed ${seed}, tick ${tick}`).toMatchObject({
          level: level + 1,
          lives: 1,
        });
      }
    }
  }
});

test('the bot carries on after a resize and after a rewind', () => {
  const bot = createBot();
  const run = start({ level: 6, width: 1920, height: 1080 });
  const beginning = run.snapshot();
  while (run.tick < 60) run.step(bot(run.state));
  run.step({ ...bot(run.state), size: { width: 390, height: 780 } });
  for (const each of [run, restoreRun(rules, beginning)]) {
    playUntil(each, 8, bot);
    expect(each.status).toMatchObject({ level: 8, outcome: 'playing' });
  }
});

test.each(SEEDS.flatMap((seed) => [0, 1].map((player) => [seed, player])))(
  'on seed %i the bot wins a match from seat %i without a hit, in over a minute',
  (seed, player) => {
    const [run, bot] = [startMatch(seed), createBot({ player })];
    let hits = 0;
    const watched: typeof bot = (state) => {
      hits += run.state.players[player].hits;
      return bot(state);
    };
    const end = playOut(run, player === 0 ? [watched, () => IDLE] : [() => IDLE, watched]);
    expect({ ...end, hits }).toMatchObject({ winner: player, level: 3, hits: 0 });
    expect(end.seconds).toBeGreaterThan(60);
  },
);

test.each(SEEDS)('two bots take one to four minutes on seed %i', (seed) => {
  const { seconds } = playOut(startMatch(seed), [createBot(), createBot({ player: 1 })]);
  expect(seconds).toBeGreaterThan(60);
  expect(seconds).toBeLessThan(240);
});
