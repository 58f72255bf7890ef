import { expect, test } from 'vitest';
import { newBrowser } from './browser.fixture.js';
import { clock, DAY, newManager, play } from './climb.fixture.js';
import {
  dailyStreak,
  daysBefore,
  msUntilNextDay,
  parseScoreTable,
  Persistence,
  playedDays,
  scoreTable,
  StorageClient,
} from './index.js';

const DAY_MS = 86_400_000;
const RUN = { game: 'climb', name: 'Ann', score: 10, level: 1 };

test.each(['calm', '', 'a:b', 'daily'])('the tables of mode %j are read back', (mode) => {
  for (const day of [undefined, DAY]) {
    for (const slowed of [false, true])
      expect(parseScoreTable(scoreTable(mode, { day, slowed }))).toEqual({ mode, day, slowed });
  }
});

test('a day is listed once, in whichever modes it was played', () => {
  const tables = ['a', 'a:daily:2026-12-31', 'a:daily:2027-01-01:slowed', 'b:daily:2026-12-31'];
  expect(playedDays(tables)).toEqual(['2027-01-01', '2026-12-31']);
});

test.each([
  [[], 0],
  [['2028-03-01'], 1],
  [['2028-03-01', '2028-02-29', '2028-02-28', '2028-02-26'], 3],
  [['2028-02-29', '2028-02-28'], 2],
  [['2028-02-28', '2028-02-27'], 0],
  [['2028-03-02'], 0],
])('all through 1 March 2028, the days %j are a streak of %i', (days, streak) => {
  for (const time of ['00:00:00.000', '23:59:59.999'])
    expect(dailyStreak(days, Date.parse(`2028-03-01T${time}Z`))).toBe(streak);
});

test('the next day starts at midnight UTC', () => {
  const midnight = Date.parse(DAY);
  expect([msUntilNextDay(midnight - 1), msUntilNextDay(midnight)]).toEqual([1, DAY_MS]);
});

test('the streak follows this tab, other tabs, the clock and an erasure', async () => {
  const browser = await newBrowser();
  for (const [mode, ago, slowed] of [
    ['calm', 1, true],
    ['wild', 2, false],
    ['calm', 4, false],
  ] as const) {
    const day = daysBefore(ago, Date.parse(DAY));
    await browser.storage.scores.add({ ...RUN, mode: scoreTable(mode, { day, slowed }) });
  }
  const [first, second] = [await browser.open(), await browser.open()];
  for (const { runs } of [first, second]) runs.select({ kind: 'daily', day: DAY });
  await browser.settle();
  expect(first.kept.streak).toBe(2);

  first.runs.start();
  play(first.runs, 'score', 'die');
  expect(first.kept.streak).toBe(3);
  await browser.settle();
  expect(second.kept.streak).toBe(3);

  const streakAfter = (days: number) => ((clock.ms = days * DAY_MS), first.kept.streak);
  expect([2, 1, 0].map(streakAfter)).toEqual([0, 3, 3]);
  await browser.erase();
  await browser.settle();
  expect([first.kept.streak, second.kept.streak]).toEqual([0, 0]);
});

test('a storage with only add and top keeps daily scores, and claims no streak', async () => {
  const { storage, scores } = await newBrowser();
  const own = {
    add: (score) => storage.scores.add(score),
    top: (game, mode, limit) => storage.scores.top(game, mode, limit),
  };
  const { runs } = newManager();
  const client = new StorageClient(async () => ({ scores: own }));
  const kept = new Persistence({ runs, client, playerName: async () => 'Ann' });
  runs.select({ kind: 'daily', day: DAY });
  runs.start();
  play(runs, 'score', 'die');
  await expect.poll(() => scores(`calm:daily:${DAY}`)).toEqual(['Ann 10']);
  expect([kept.streak, client.error]).toEqual([0, undefined]);
});
