import '../../sets/files.fixture.js';
import { IDLE } from '@lilypad-arcade/engine';
import { createRunManager, Persistence, StorageClient } from '@lilypad-arcade/runs';
import { withStorage } from '@lilypad-arcade/storage';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createBot } from '../../bot/index.js';
import { rules, type State } from '../../rules/index.js';
import { shelve } from '../page/shelf.js';
import type { SetLevel } from '../playable.js';
import { SetSession } from './set-session.js';

const LEVELS = ['One', 'Two', 'Three'].map((name) => ({
  id: name.toLowerCase(),
  name,
  layout: 'R',
}));
const stored = async () => (await withStorage(({ sets }) => sets.contents('arkanoid')))[1];

beforeEach(() =>
  withStorage(({ sets }) => sets.add({ id: 'pond', game: 'arkanoid', name: 'Pond' }, LEVELS)),
);

/** Opens the set as its page does. */
async function open({ level, levels = LEVELS }: { level?: number; levels?: SetLevel[] } = {}) {
  const session = new SetSession({ ...(await stored()), rules, levels, onChange() {} });
  const runs = createRunManager({ rules, now: Date.now, randomSeed: () => 1 });
  runs.configure({ level, mode: 'standard', options: { rounds: session.rounds } });
  const client = new StorageClient(() => session.open());
  const page = new AbortController();
  client.hold(page.signal);
  onTestFinished(() => page.abort());
  new Persistence({ runs, client, playerName: async () => '' }).load();
  await client.read('opening', () => undefined);
  const bot = createBot();
  return {
    session,
    runs,
    /** Starts a run, and plays until it is at this level, or over. */
    playTo: (goal: number) => {
      runs.start();
      while (runs.phase === 'playing' && runs.run.status.level < goal)
        runs.step(bot(runs.run.state));
      runs.pause();
      return runs.run.status.score;
    },
    /** Plays on until the run is over, or `isDone`. */
    playUntil: (isDone: (state: State) => boolean = () => false) => {
      while (runs.phase === 'playing' && !isDone(runs.run.state)) runs.step(bot(runs.run.state));
      runs.pause();
    },
    close: () => page.abort(),
  };
}

test('a whole run is the best, and leaves the campaign alone', async () => {
  const { session, runs, playTo } = await open();
  const score = playTo(9);
  await vi.waitFor(() =>
    expect(session.localBest).toMatchObject({ score, result: { id: runs.id, isNewBest: true } }),
  );
  await expect.poll(stored).toMatchObject({ best: score, cleared: 3, saves: [] });
  expect(
    await withStorage(async ({ scores, progress }) => [
      await scores.listGames(),
      await progress.get('arkanoid'),
    ]),
  ).toEqual([[], 1]);
});

test('a run is stored without its rounds, reopens exactly, and counts when given up', async () => {
  const first = await open();
  const score = first.playTo(2);
  await expect.poll(stored).toMatchObject({ best: 0, cleared: 1, saves: [{ level: 2 }] });
  first.close();
  const [usual, ofSet] = await withStorage(({ saves }) =>
    Promise.all([saves.list('arkanoid'), saves.list('arkanoid', 'pond')]),
  );
  expect(usual).toEqual([]);
  expect(JSON.stringify(ofSet)).not.toContain('Three');

  const { runs } = await open();
  await expect.poll(() => runs.phase).toBe('paused');
  expect([runs.run.snapshot(), runs.run.record()]).toEqual([
    first.runs.run.snapshot(),
    first.runs.run.record(),
  ]);
  runs.start();
  await expect.poll(stored).toMatchObject({ best: score, saves: [] });
});

test('a save with a damaged queue hides no other', async () => {
  const first = await open();
  first.playTo(2);
  await expect.poll(stored).toMatchObject({ saves: [{ level: 2 }] });
  first.close();
  await withStorage(async ({ saves }) => {
    const [save] = await saves.list('arkanoid', 'pond');
    const snapshot = { ...save.snapshot, state: { queue: 7 } };
    await saves.put({
      ...save,
      id: 'damaged',
      revision: undefined,
      date: 1,
      snapshot,
      record: undefined,
    });
  });
  expect((await stored()).saves).toHaveLength(2);

  const { runs } = await open();
  await expect.poll(() => runs.id).toBe(first.runs.id);
});

test.each([
  ['slowed', 1, 0.5, 'full speed', 3],
  ['from a level that was never reached', 2, 1, 'first level', 0],
])('a run that is %s is no best', async (_, level, speed, reason, cleared) => {
  const { session, runs, playTo } = await open({ level });
  runs.setSpeed(speed);
  expect(playTo(9)).toBeGreaterThan(0);
  await expect.poll(() => session.localBest.result?.note).toContain(reason);
  expect(await stored()).toMatchObject({ best: 0, cleared });
});

test('only levels that were played count as cleared, wherever an edit moves them', async () => {
  const [one, two, three] = LEVELS;
  const added = { id: 'added', name: 'Added', layout: 'G' };
  const shown = async (levels: SetLevel[]) => {
    const rows = levels.map((each) => ({ ...each, game: 'arkanoid', position: 0 }));
    return [...shelve([{ ...(await stored()), levels: rows }])[0].cleared];
  };
  const first = await open();
  first.playTo(3);
  first.runs.start();
  await expect.poll(stored).toMatchObject({ cleared: 2, saves: [] });
  first.close();
  expect(await shown([three, added, two])).toEqual(['two']);

  const edited = [added, one, three, two];
  (await open({ level: 3, levels: edited })).playTo(9);
  await expect.poll(stored).toMatchObject({ cleared: 4 });
  expect(await shown(edited)).toEqual(['one', 'three', 'two']);
});

describe('a saved run in a set that has been edited', () => {
  const [one, , three] = LEVELS;
  const two = { id: 'two', name: '', layout: 'RRRRR\nGGGGG' };
  const bricks = ({ grid }: State) => grid.cells.map((brick) => brick?.kind ?? '.').join('');

  /** Saves a run part of the way through the second level, and opens it in the edited set. */
  async function reopen(
    levels: SetLevel[],
    { before = [one, two, three], isDone = (state: State) => state.grid.remaining <= 7 } = {},
  ) {
    const first = await open({ levels: before });
    first.runs.start();
    first.playUntil((state) => state.level === 2 && isDone(state));
    const { state: saved, tick } = first.runs.run;
    await expect.poll(stored).toMatchObject({ saves: [{ tick }] });
    first.close();
    const second = await open({ levels });
    await expect.poll(() => second.runs.phase).toBe('paused');
    expect(second.runs.run.options).toMatchObject({ level: 1, startScore: 0 });
    return { ...second, saved, state: second.runs.run.state };
  }

  test.each<[string, SetLevel[], number, number[]?]>([
    ['another level is painted', [{ ...one, layout: 'GG' }, two, three], 2],
    ['an earlier level is deleted', [two, three], 1],
    ['a twin is put in its place', [one, { ...two, id: 'twin' }, two, three], 3, [2, 4]],
    ['its level is renamed', [one, { ...two, name: 'Reeds' }, three], 2],
  ])('is untouched when %s', async (_, levels, level, queue) => {
    const { saved, state } = await reopen(levels);
    const grid = { ...saved.grid, name: levels[level - 1].name };
    expect(state).toEqual({ ...saved, level, rounds: levels.length, grid, queue });
    const contents = levels.map((each) => ({ ...each, game: 'arkanoid', position: 0 }));
    expect(shelve([{ ...(await stored()), levels: contents }])[0].save?.level).toBe(level);
  });

  const plain = [one, two, three];
  const withBomb = [one, two, { ...three, layout: '*', bonuses: 'E' }];
  test.each([
    ['gains', plain, withBomb],
    ['loses', withBomb, plain],
  ])('plays to the end when a later level %s the only bomb', async (_, before, levels) => {
    const { runs, playUntil, saved, state } = await reopen(levels, { before });
    expect([state.grid, state.balls]).toEqual([saved.grid, saved.balls]);
    runs.resume();
    playUntil();
    expect(runs.run.status).toMatchObject({ outcome: 'won', level: 3 });
  });

  test('keeps its broken bricks broken when its own level is painted and widened', async () => {
    const { saved, state } = await reopen([one, { ...two, layout: 'BBBBB#\nBBBBBY\nW.....' }]);
    const left = bricks(saved).replace(/\w/g, 'B');
    expect(bricks(state)).toBe(`${left.slice(0, 5)}#${left.slice(5)}YW.....`);
    expect(state).toMatchObject({
      score: saved.score,
      lives: saved.lives,
      grid: { remaining: saved.grid.remaining + 2 },
      balls: [{ hold: expect.any(Object) }],
    });
  });

  test('does not go back into a level that it had just cleared', async () => {
    const { saved, state } = await reopen([one, { ...two, layout: 'B\nB\nB' }, three], {
      isDone: ({ interlude }) => interlude?.after === 'clear',
    });
    expect({ ...state, grid: bricks(state) }).toEqual({ ...saved, grid: '...' });
  });

  test('starts the next level when its own is deleted', async () => {
    const { saved, state } = await reopen([one, { ...two, id: 'next' }]);
    expect([state.level, state.score, bricks(state)]).toEqual([2, saved.score, 'RRRRRGGGGG']);
  });

  /** Plays to the end, and gives the names of the levels that follow the second. */
  function playOn({ runs, playUntil }: Awaited<ReturnType<typeof open>>) {
    const names = new Map<number, string>();
    runs.resume();
    playUntil(({ level, grid }) => !names.set(level, grid.name));
    expect(runs.run.status.outcome).toBe('won');
    return [...names.values()].filter((name) => name !== two.name);
  }

  const added = { id: 'added', name: 'Added', layout: 'G' };
  test.each([
    ['a cleared level is moved after it', [two, one, three], ['Three']],
    ['a cleared level is moved to the end', [two, three, one], ['Three']],
    ['a later level is moved before it', [one, three, two], ['Three']],
    ['a level is added before it', [added, one, two, three], ['Added', 'Three']],
    ['its level and an earlier one are deleted', [three, added], ['Three', 'Added']],
    ['its level gives way to a cleared one', [three, one], ['Three']],
  ])('plays each level once when %s', async (_, levels, rest) => {
    expect(playOn(await reopen(levels))).toEqual(rest);
    await expect.poll(stored).toMatchObject({ cleared: levels.length, saves: [] });
    expect((await stored()).clearedLevels).toEqual(
      expect.arrayContaining(levels.map(({ id }) => id)),
    );
  });

  /** Plays a moment, so that the run is saved again, and opens it in a set that may differ again. */
  async function saveAndOpen(last: Awaited<ReturnType<typeof open>>, levels: SetLevel[]) {
    last.runs.resume();
    last.runs.step(IDLE);
    last.runs.pause();
    await expect.poll(stored).toMatchObject({ saves: [{ tick: last.runs.run.tick }] });
    last.close();
    const next = await open({ levels });
    await expect.poll(() => next.runs.phase).toBe('paused');
    return next;
  }

  test.each([
    ['a reload', [three, two, one], [three, two, one]],
    ['a second move', [three, two, one], [two, one, three]],
    ['a cleared level that is deleted and brought back', [two, three], [two, one, three]],
    [
      'its own level being deleted and brought back',
      [one, three],
      [one, three, { ...two, name: 'Back' }],
    ],
  ])('remembers what it has played through %s', async (_, first, second) => {
    const between = await saveAndOpen(await reopen(first), first);
    expect(playOn(await saveAndOpen(between, second))).toEqual(['Three']);
  });

  test('clears no level by being moved past it', async () => {
    const levels = [one, three, added, two];
    const { runs, session } = await saveAndOpen(await reopen(levels), levels);
    runs.start();
    await expect.poll(() => session.localBest.result).toBeDefined();
    expect(await stored()).toMatchObject({ cleared: 1 });
  });

  test('takes the levels before its own as played, if its save does not list them', async () => {
    (await reopen(plain)).close();
    await withStorage(async ({ saves }) => {
      const [save] = await saves.list('arkanoid', 'pond');
      await saves.put({ ...save, snapshot: { ...(save.snapshot as object), passed: undefined } });
    });
    const older = await open({ levels: [added, one, two, three] });
    await expect.poll(() => older.runs.phase).toBe('paused');
    expect(playOn(older)).toEqual(['Three']);
  });

  test('ends with its score when no level is left to play', async () => {
    const { runs, playUntil, saved } = await reopen([one]);
    runs.resume();
    playUntil();
    expect(runs.run.status).toMatchObject({ outcome: 'won', score: saved.score });
  });
});

test('a set that is deleted during a run stores nothing more', async () => {
  const { session, playTo } = await open();
  await withStorage(({ sets }) => sets.delete('pond'));
  await expect.poll(() => session.gone).toBe(true);
  playTo(2);
  playTo(9);
  await expect.poll(() => session.localBest.result?.note).toContain('no longer in your library');
  expect(await withStorage(({ saves }) => saves.list('arkanoid', 'pond'))).toEqual([]);
});
