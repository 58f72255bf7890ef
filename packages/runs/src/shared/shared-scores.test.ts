import { withStorage } from '@lilypad-arcade/storage';
import { describe, expect, test, vi } from 'vitest';
import { ADDRESS, ended, fakeServer, newTab, offline, refusal } from './server.fixture.js';

async function agreed() {
  const server = fakeServer();
  const tab = newTab();
  await tab.answer(true);
  await tab.send();
  return { server, tab };
}

describe('consent', () => {
  test('nothing is sent before a yes, after a no, or to another server', async () => {
    const server = fakeServer();
    const tab = newTab();
    await tab.offer(ended(1), 'Pip');
    await tab.answer(false);
    await tab.offer(ended(2), 'Pip');
    await tab.answer(true);
    await tab.send();
    await newTab('http://other.test/').offer(ended(3), 'Pip');
    expect(server.requests).toEqual([]);
  });

  test('the answer is remembered, and a table gets the key only after a yes', async () => {
    const server = fakeServer();
    const tab = newTab();
    for (const [answer, consent] of [
      [false, 'no'],
      [true, 'yes'],
    ] as const) {
      await newTab().answer(answer);
      await tab.readConsent();
      expect(tab.consent).toBe(consent);
      await tab.table('climb', 'calm', {});
    }
    expect(server.requests.map(({ key }) => key)).toEqual([
      null,
      expect.stringMatching(/^Bearer \w{32,}$/),
    ]);
  });

  test('a withdrawn yes empties the outbox', async () => {
    const { server, tab } = await agreed();
    server.intercept = offline;
    await tab.offer(ended(1), 'Pip');
    await tab.answer(false);
    server.intercept = undefined;
    await tab.answer(true);
    await tab.send();
    expect(server.posts()).toBe(0);
    expect(tab.deliveryOf('run-1')).toBeUndefined();
  });

  test('only ranked runs at full speed are posted', async () => {
    const { server, tab } = await agreed();
    for (const kind of ['practice', 'debug', 'unranked'] as const)
      await tab.offer(ended(1, { kind }), 'Pip');
    await tab.offer(ended(2, { slowed: true }), 'Pip');
    await tab.offer(ended(3, { kind: 'daily', day: '2027-03-14' }), '');
    expect([...server.entries.values()]).toEqual([
      { name: 'Player', day: '2027-03-14', record: ended(3).record },
    ]);
    expect(tab.deliveryOf('run-3')).toMatchObject({ state: 'posted', result: { rank: 1 } });
  });
});

describe('the outbox', () => {
  test('a run that ends offline is posted by a later page, once', async () => {
    const { server, tab } = await agreed();
    server.intercept = offline;
    await tab.offer(ended(1), 'Pip');
    expect(tab.deliveryOf('run-1')).toEqual({ state: 'waiting' });
    server.intercept = undefined;
    await newTab().send();
    await tab.send();
    expect([server.posts(), tab.waitingCount]).toEqual([1, 0]);
  });

  test.each([429, 503])('after a %i it waits for as long as it is asked to', async (status) => {
    const { server, tab } = await agreed();
    server.intercept = (line, serve) =>
      line === 'POST runs' ? refusal(status, 'busy', { 'Retry-After': '40' }) : serve();
    await tab.offer(ended(1), 'Pip');
    server.intercept = undefined;
    await vi.advanceTimersByTimeAsync(39_000);
    await tab.offer(ended(2), 'Bo');
    expect(server.names()).toEqual([]);
    await vi.advanceTimersByTimeAsync(1000);
    await vi.waitFor(() => expect(server.names()).toEqual(['Pip', 'Bo']));
  });

  test('a final refusal is dropped and explained, and a failure holds up no other run', async () => {
    const { server, tab } = await agreed();
    server.intercept = offline;
    for (const seed of [1, 2, 3]) await tab.offer(ended(seed), `Run ${seed}`);
    const answers = [refusal(422, 'not-ranked'), refusal(500, 'internal')];
    server.intercept = (line, serve) => (line === 'POST runs' && answers.shift()) || serve();
    await tab.send();
    expect(server.names()).toEqual(['Run 3']);
    expect(tab.refusal).toMatchObject({ id: 'run-1', error: { code: 'not-ranked' } });
    await tab.send();
    expect(server.names()).toEqual(['Run 3', 'Run 2']);
  });

  test('a run that is early waits, and holds up no other', async () => {
    const { server, tab } = await agreed();
    const answers = [refusal(425, 'too-early'), refusal(425, 'too-early')];
    server.intercept = (line, serve) => (line === 'POST runs' && answers.shift()) || serve();
    await tab.offer(ended(1), 'Early');
    await tab.offer(ended(2), 'Bo');
    await tab.send();
    expect(server.names()).toEqual(['Bo', 'Early']);
  });

  test('a run that a proxy turns away waits, and holds up no other', async () => {
    const { server, tab } = await agreed();
    server.intercept = offline;
    for (const seed of [1, 2]) await tab.offer(ended(seed), `Run ${seed}`);
    const answers = [new Response('<h1>Too large</h1>', { status: 413 })];
    server.intercept = (line, serve) => (line === 'POST runs' && answers.shift()) || serve();
    await tab.send();
    expect([server.names(), tab.deliveryOf('run-1')]).toEqual([['Run 2'], { state: 'waiting' }]);
    await tab.send();
    expect(server.names()).toEqual(['Run 2', 'Run 1']);
  });

  test('runs of newer rules wait for the server, which is asked about only one', async () => {
    const { server, tab } = await agreed();
    server.intercept = offline;
    for (const seed of [1, 2]) {
      const run = ended(seed);
      await tab.offer({ ...run, record: { ...run.record!, rulesVersion: 2 } }, `New ${seed}`);
    }
    await tab.offer(ended(3), 'Old');
    const answers = [refusal(425, 'newer-version')];
    server.intercept = (line, serve) => (line === 'POST runs' && answers.shift()) || serve();
    await tab.send();
    expect([server.names(), tab.deliveryOf('run-2')]).toEqual([['Old'], { state: 'waiting' }]);
    await tab.send();
    expect(server.names()).toEqual(['Old', 'New 1', 'New 2']);
  });

  test('a run waits with its score, by which a full outbox knows the best', async () => {
    const { server, tab } = await agreed();
    server.intercept = offline;
    await tab.offer(ended(1), 'Pip');
    expect(await withStorage(({ outbox }) => outbox.list(ADDRESS))).toMatchObject([{ score: 10 }]);
  });

  test('a site that is not allowed is told so, and its run is posted once it is', async () => {
    const { server, tab } = await agreed();
    server.intercept = (line, serve) =>
      line === 'POST runs' ? refusal(403, 'other-origin') : serve();
    await tab.offer(ended(1), 'Pip');
    expect(tab.deliveryOf('run-1')).toMatchObject({ error: { code: 'other-origin' } });
    server.intercept = undefined;
    await tab.send();
    expect([server.names(), tab.refusal]).toEqual([['Pip'], undefined]);
  });

  test('runs wait while the server runs without its tables', async () => {
    const { server, tab } = await agreed();
    server.intercept = () => Response.json({ sharedScores: false });
    await tab.offer(ended(1), 'Pip');
    await tab.checkServer();
    expect([server.posts(), tab.waitingCount, tab.available]).toEqual([0, 1, false]);
  });
});

describe('names and removal', () => {
  test('a name that is confirmed during the post, or after it, reaches the entry', async () => {
    const { server, tab } = await agreed();
    server.intercept = (line, serve) => {
      if (line === 'POST runs' && server.posts() === 1) void tab.renameRun('run-1', 'Bo');
      return serve();
    };
    await tab.offer(ended(1), '');
    expect(server.names()).toEqual(['Bo']);
    await tab.renameRun('run-1', 'Zoë');
    expect(server.names()).toEqual(['Zoë']);
  });

  test('a run that another tab posts has its result here, and takes a later name', async () => {
    const { server } = await agreed();
    const channels = [new BroadcastChannel('posted'), new BroadcastChannel('posted')];
    const [tab, other] = [newTab(), newTab()];
    tab.join(channels[0]);
    other.join(channels[1]);
    const heard = new Promise((resolve) => channels[0].addEventListener('message', resolve));
    server.intercept = offline;
    await tab.offer(ended(1), 'Pip');
    server.intercept = undefined;
    await other.send();
    await tab.send();
    await heard;
    expect(tab.deliveryOf('run-1')).toMatchObject({ state: 'posted', result: { id: 'e1' } });
    await tab.renameRun('run-1', 'Bo');
    expect(server.names()).toEqual(['Bo']);
    for (const channel of channels) channel.close();
  });

  test('a late name does not bring back an entry that another tab removed', async () => {
    const { server, tab } = await agreed();
    await tab.offer(ended(1), 'Pip');
    await newTab().remove('e1');
    await tab.renameRun('run-1', 'Bo');
    expect([server.names(), tab.refusal, tab.waitingCount]).toEqual([[], undefined, 0]);
  });

  test('nor does a post whose answer was lost', async () => {
    const { server, tab } = await agreed();
    server.intercept = (line, serve) => (line === 'POST runs' ? serve() && offline() : serve());
    await tab.offer(ended(1), 'Pip');
    expect([server.names(), tab.waitingCount]).toEqual([['Pip'], 1]);
    server.intercept = undefined;
    await tab.remove('e1');
    await tab.send();
    expect(server.names()).toEqual([]);
  });

  test('after an erase nothing is shared, and the entries can still be removed', async () => {
    const { server, tab } = await agreed();
    await tab.offer(ended(1), 'Pip');
    const { key } = server.requests.at(-1)!;
    await withStorage((storage) => storage.erase());
    await tab.offer(ended(2), 'Bo');
    expect(server.names()).toEqual(['Pip']);
    await tab.removeAll();
    expect(server.requests).toContainEqual({ line: 'DELETE player', key });
  });

  test.each([
    ['renameAll', ['Bo', 'Bo']],
    ['removeAll', []],
  ] as const)('%s reaches the runs that wait too', async (action, names) => {
    const { server, tab } = await agreed();
    await tab.offer(ended(1), 'Pip');
    server.intercept = offline;
    await tab.offer(ended(2), 'Pip');
    server.intercept = undefined;
    await tab[action]('Bo');
    await tab.send();
    expect(server.names()).toEqual(names);
  });
});
