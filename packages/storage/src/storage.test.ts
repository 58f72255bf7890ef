import { forceCloseDatabase } from 'fake-indexeddb';
import { deleteDB, openDB } from 'idb';
import { expect, onTestFinished, test, vi } from 'vitest';
import { failure, openRaw, RUN } from './database.fixture.js';
import { openStorage } from './index.js';
import { MIGRATIONS } from './migrations.js';

// oxlint-disable-next-line typescript/unbound-method -- It is only called with its own `this`.
const { put } = IDBObjectStore.prototype;

test('the migrations make the stores and their indexes', async () => {
  await openStorage();
  const raw = await openRaw();
  expect([raw.version, ...raw.objectStoreNames]).toEqual([
    6,
    'levels',
    'outbox',
    'progress',
    'records',
    'save-parts',
    'saves',
    'score-packs',
    'scores',
    'servers',
    'sets',
    'settings',
    'standings',
  ]);
  expect(raw.transaction('scores').store.index('by-date').keyPath).toEqual([
    'game',
    'mode',
    'date',
  ]);
});

test('storage that is missing or forbidden is denied', async () => {
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Blocked by policy', 'SecurityError');
  });
  await expect(openStorage()).rejects.toMatchObject(failure('denied', 'Blocked by policy'));
  vi.stubGlobal('indexedDB', undefined);
  await expect(openStorage()).rejects.toMatchObject(failure('denied'));
});

test('an upgrade in another tab closes this one, which then leaves the newer data alone', async () => {
  const { scores } = await openStorage();
  await scores.add(RUN);
  const newer = await openRaw(7);
  await expect(scores.add(RUN)).rejects.toMatchObject(failure('closed', 'Another tab'));
  await expect(openStorage()).rejects.toMatchObject(failure('too-new', 'newer version'));
  expect(await newer.count('scores')).toBe(1);
});

test.each([
  ['closed by the browser', (database: IDBDatabase) => forceCloseDatabase(database as never)],
  ['closed with no event', (database: IDBDatabase) => database.close()],
  [
    'lost as in Safari',
    (database: IDBDatabase) => {
      database.transaction = () => {
        throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
      };
    },
  ],
])('a connection that is %s is opened again', async (_, drop) => {
  const open = vi.spyOn(indexedDB, 'open');
  const { scores } = await openStorage();
  drop(open.mock.results[0].value.result);
  await Promise.all([scores.add(RUN), scores.add(RUN)]);
  expect([await scores.count('frogs', 'calm'), open.mock.calls.length]).toEqual([2, 2]);
});

test('other connections hear of an erase before they hear of its stores', async () => {
  const [own, other] = [
    await openStorage({ name: 'erased' }),
    await openStorage({ name: 'erased' }),
  ];
  const heard: string[] = [];
  own.onChange((store) => heard.push(store));
  own.onErase(() => heard.push('erased'));
  await other.erase();
  await vi.waitFor(() =>
    expect(heard.join()).toBe(
      'erased,scores,settings,progress,levels,saves,records,servers,outbox,sets,standings',
    ),
  );
  own.close();
});

test('open storage does not block its deletion', async () => {
  const { settings } = await openStorage();
  await deleteDB('lilypad-arcade');
  await expect(settings.get()).rejects.toMatchObject(failure('closed'));
});

test('an upgrade that another tab blocks fails rather than hang, and goes through later', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const frozen = await openDB('lilypad-arcade', 1, {
    upgrade: (database, _old, _new, transaction) =>
      MIGRATIONS[0]!(database as never, transaction as never),
  });
  const refusal = openStorage().catch((error) => error);
  while (vi.getTimerCount() === 0) await new Promise(setImmediate);
  vi.runAllTimers();
  expect(await refusal).toMatchObject(failure('damaged', 'Another tab holds'));
  frozen.close();
  expect((await openRaw()).version).toBe(6);
});

test('closing lets a write finish, and refuses later calls', async () => {
  const storage = await openStorage();
  const adding = storage.scores.add(RUN);
  storage.close();
  await adding;
  await expect(storage.scores.add(RUN)).rejects.toMatchObject(failure('closed'));
  expect(await (await openRaw()).count('scores')).toBe(1);
});

test('a database without its stores is damaged', async () => {
  (await openRaw(6)).close();
  const { scores } = await openStorage();
  await expect(scores.add(RUN)).rejects.toMatchObject(failure('damaged'));
});

test('a write is not reported as saved when its transaction then aborts', async () => {
  const { scores } = await openStorage();
  const id = await scores.add(RUN);
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (
    this: IDBObjectStore,
    value,
  ) {
    const request = put.call(this, value);
    request.addEventListener('success', () => this.transaction.abort());
    return request;
  });
  await expect(scores.add({ ...RUN, id, name: 'Bo' })).rejects.toMatchObject(failure('closed'));
  expect(await scores.top('frogs', 'calm', 9)).toMatchObject([RUN]);
});

test('storage that fills up half way says so, and keeps none of the changes', async () => {
  const { settings } = await openStorage();
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (
    this: IDBObjectStore,
    value,
    key,
  ) {
    if (key === 'muted') throw new DOMException('No room', 'QuotaExceededError');
    return put.call(this, value, key);
  });
  await expect(settings.set({ playerName: 'Ann', muted: true })).rejects.toMatchObject(
    failure('full'),
  );
  expect(await settings.get()).toEqual({});
});
