import { deleteDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { failure, openRaw, RUN } from './database.fixture.js';
import { openStorage } from './index.js';

// oxlint-disable-next-line typescript/unbound-method -- It is only called with its own `this`.
const { put } = IDBObjectStore.prototype;

test('the first migration makes the stores and their indexes', async () => {
  await openStorage();
  const raw = await openRaw();
  expect([raw.version, ...raw.objectStoreNames]).toEqual([
    1,
    'levels',
    'progress',
    'saves',
    'scores',
    'settings',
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
  const newer = await openRaw(2);
  await expect(scores.add(RUN)).rejects.toMatchObject(failure('closed', 'Another tab'));
  await expect(openStorage()).rejects.toMatchObject(failure('too-new', 'newer version'));
  expect(await newer.count('scores')).toBe(1);
});

test('open storage does not block its deletion', async () => {
  const { settings } = await openStorage();
  await deleteDB('lilypad-arcade');
  await expect(settings.get()).rejects.toMatchObject(failure('closed'));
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
  (await openRaw(1)).close();
  const { scores } = await openStorage();
  await expect(scores.add(RUN)).rejects.toMatchObject(failure('damaged'));
});

test('a write is not reported as saved when its transaction then aborts', async () => {
  const { scores } = await openStorage();
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (
    this: IDBObjectStore,
    value,
  ) {
    const request = put.call(this, value);
    request.addEventListener('success', () => this.transaction.abort());
    return request;
  });
  await expect(scores.add(RUN)).rejects.toMatchObject(failure('closed'));
  expect(await scores.top('frogs', 'calm', 9)).toEqual([]);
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
