import { IDLE } from '@lilypad-arcade/engine';
import { daysBefore, planRun } from '@lilypad-arcade/runs';
import { beforeAll, describe, expect, test } from 'vitest';
import { DEFAULT_LIMITS } from './index.js';
import { newKey, newSeed, record, scores, startServer } from './server.fixture.js';
import type { Step, TestServer } from './server.fixture.js';
import { rules } from './tally.fixture.js';

let server: TestServer;
beforeAll(async () => void (server = await startServer()));

const dayOf = (daysAgo: number) => daysBefore(daysAgo, Date.now());
const seedOf = (day: string) => planRun(rules, {}, { kind: 'daily', day }).seed;
const withOptions = (options: unknown) => ({ record: { ...record(['score']), options } });
const daily = (day: string, options = {}) => ({
  day,
  record: record(['score'], seedOf(day), options),
});
const good = record(['score']);

test.each<[string, object, string]>([
  ['no record', {}, 'damaged'],
  ['altered commands', { record: { ...good, commands: `1${good.commands}` } }, 'damaged'],
  ['a seed that is text', { record: { ...good, seed: '1' } }, 'damaged'],
  ['another game', { record: { ...good, game: 'constructor' } }, 'other-game'],
  ['older rules', { record: { ...good, rulesVersion: 0 } }, 'other-version'],
  ['too many ticks', { record: { ...good, ticks: DEFAULT_LIMITS.ticks + 1 } }, 'too-long'],
  ['neither an end nor points', { record: record([100]) }, 'unfinished'],
  ['a tick after the end', { record: record(['score', 'die', 1]) }, 'damaged'],
  ['a second player', { record: record(['score', [IDLE, IDLE]]) }, 'unranked'],
  ['a head start', withOptions({ startScore: 500 }), 'unranked'],
  ['more lives', withOptions({ startLives: 9 }), 'unranked'],
  ['an unknown option', withOptions(JSON.parse('{ "__proto__": {} }')), 'unranked'],
  ['an unknown mode', withOptions({ mode: 'calm\0' }), 'damaged'],
  ['options as a list', withOptions([]), 'damaged'],
  ["another day's seed", { ...daily(dayOf(1)), day: dayOf(2) }, 'wrong-seed'],
  ['a daily run from a later level', daily(dayOf(1), { level: 2 }), 'unranked'],
  ['a later day', daily(dayOf(-3)), 'bad-day'],
  ['a day long ago', daily(dayOf(400)), 'bad-day'],
  ['a day that is none', daily('2026-02-30'), 'bad-day'],
  ['a long name', { record: good, name: 'a'.repeat(21) }, 'bad-name'],
  ['a name of endless marks', { record: good, name: `a${'\u0301'.repeat(700)}` }, 'bad-name'],
  ['a name that is a number', { record: good, name: 7 }, 'bad-name'],
])('a post with %s is refused, and changes nothing', async (_, post, code) => {
  const before = await server.database.revision();
  const answer = await server.send('POST', 'runs', newKey(), { name: 'Ada', ...post });
  expect(answer).toMatchObject({ code, message: expect.any(String) });
  expect([400, 422]).toContain(answer.status);
  expect(await server.database.revision()).toBe(before);
});

test.each(['', '{', 'null', '[]'])('the body %j is refused', async (body) => {
  expect(await server.send('POST', 'runs', newKey(), body)).toMatchObject({ code: 'bad-request' });
});

test.each<[string, Step[]]>([
  ['ends without points', ['die']],
  ['is given up with points', ['score', 50]],
  ['is squeezed for a moment', [{ ...IDLE, size: { width: 320, height: 1 } }, 'score']],
  ['is ended by a resize', ['score', { ...IDLE, size: { width: 13, height: 200 } }]],
  ['lasts four hours', ['score', 4 * 3600 * 60, 'die']],
])('a run that %s is taken', async (_, steps) => {
  expect(await server.post(newKey(), record(steps))).toMatchObject({ status: 201 });
});

test("tomorrow's daily run is told to come back", async () => {
  const answer = await server.send('POST', 'runs', newKey(), { name: 'Ada', ...daily(dayOf(-1)) });
  expect(answer).toMatchObject({ status: 425, code: 'too-early' });
});

test('a run of newer rules is told to come back, whatever options those have', async () => {
  const newer = { ...good, rulesVersion: 2, options: { weather: 'rain' } };
  expect(await server.post(newKey(), newer)).toMatchObject({ status: 425, code: 'newer-version' });
});

test('short runs that end alike are copies only if the same keys were pressed', async () => {
  const seed = newSeed();
  const statuses = [];
  for (const start of [
    ['nothing', 1],
    [1, 'nothing'],
    [1, 'nothing'],
  ]) {
    statuses.push((await server.post(newKey(), record([...start, 'die'], seed))).status);
  }
  expect(statuses).toEqual([201, 201, 409]);
});

describe("another player's run", () => {
  const day = dayOf(3);
  const seed = seedOf(day);
  const steps: Step[] = [5, 'move', ...scores(30), 9];
  const original = record(steps, seed);
  beforeAll(async () => {
    expect(await server.post(newKey(), original, { day })).toMatchObject({ status: 201 });
  });

  test.each<[string, object]>([
    ['as it is', original],
    ['with its keys reversed', Object.fromEntries(Object.entries(original).reverse())],
    ['without its default options', { ...original, options: {} }],
    ['in a wider world', { ...original, options: { width: 801 } }],
    ['with a field added', { ...original, note: 1 }],
    ['with a press that does nothing', record(['nothing', 4, ...steps.slice(1)], seed)],
    ['padded with idle ticks', record([...steps, 100], seed)],
    ['played to an end', record([...steps, 'die'], seed)],
    ['with a few points added', record([...steps, 'score'], seed)],
    ['cut short', record(steps.slice(0, 20), seed)],
    ['cut very short', record(steps.slice(0, 3), seed)],
  ])('is refused %s, as a daily or a normal run', async (_, copy) => {
    for (const more of [{ day }, {}]) {
      expect(await server.post(newKey(), copy, more)).toMatchObject({ status: 409, code: 'copy' });
    }
  });

  test.each<[string, Step[]]>([
    ['starts a tick later', [1, ...steps]],
    ['scores at the same ticks from elsewhere', [6, ...steps.slice(2)]],
    ['begins alike and then goes its own way', [...steps.slice(0, 12), 1, ...scores(20)]],
    ['begins alike and soon ends', [...steps.slice(0, 3), 'die']],
  ])('leaves room for a racer who %s', async (_, own) => {
    expect(await server.post(newKey(), record(own, seed), { day })).toMatchObject({ status: 201 });
  });

  test('is refused when a short one is padded to its end', async () => {
    const other = newSeed();
    await server.post(newKey(), record(scores(2), other));
    const padded = record([...scores(2), 50, 'die'], other);
    expect(await server.post(newKey(), padded)).toMatchObject({ code: 'copy' });
  });
});
