import '../../sets/files.fixture.js';
import { createRunManager, Persistence, StorageClient } from '@lilypad-arcade/runs';
import { withStorage } from '@lilypad-arcade/storage';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { createBot } from '../../bot/index.js';
import { rules, type Round } from '../../rules/index.js';
import { SetSession } from './set-session.js';

const ROUNDS = ['One', 'Two', 'Three'].map((name) => ({ name, layout: 'R' }));
const stored = async () => (await withStorage(({ sets }) => sets.contents('arkanoid')))[1];

beforeEach(() =>
  withStorage(({ sets }) => sets.add({ id: 'pond', game: 'arkanoid', name: 'Pond' }, ROUNDS)),
);

/** Opens the set as its page does. */
async function open({ level, rounds = ROUNDS }: { level?: number; rounds?: Round[] } = {}) {
  const session = new SetSession({ ...(await stored()), rules, rounds, onChange() {} });
  const runs = createRunManager({ rules, now: Date.now, randomSeed: () => 1 });
  runs.configure({ level, mode: 'standard', options: { rounds } });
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

test.each([
  ['edited', [ROUNDS[0], { name: 'New', layout: 'GG' }], 2, 'New'],
  ['shortened before its level', [ROUNDS[1], { name: 'Last', layout: 'GG' }], 1, ROUNDS[1].name],
  ['cut short', [ROUNDS[0]], 1, 'One'],
])('in a set that was %s, a saved run goes on with its score', async (_, rounds, level, name) => {
  const first = await open();
  const score = first.playTo(2);
  await expect.poll(stored).toMatchObject({ saves: [{ level: 2 }] });
  first.close();
  const { runs } = await open({ rounds });
  await expect.poll(() => runs.phase).toBe('paused');
  expect(runs.run).toMatchObject({
    state: { score, level, grid: { name } },
    options: { rounds, level: 1 },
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
