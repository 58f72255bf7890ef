import { StorageClient } from '@lilypad-arcade/runs';
import { StorageError } from '@lilypad-arcade/storage';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { persistSettings } from './persistence.js';
import { readPlayerName } from './read-player-name.js';
import { SettingsStore } from './store.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function setUp() {
  const stored = { playerName: 'Maria', muted: false, speed: 70 };
  const settings = {
    get: vi.fn(async () => ({ ...stored })),
    set: vi.fn(async (changes) => void Object.assign(stored, changes)),
  };
  const storage = { settings, scores: {} as never };
  const store = new SettingsStore();
  const connect = () => persistSettings(store, new StorageClient(async () => storage))();
  return { store, stored, settings, storage, connect };
}

test('changes from before storage, or while it is read, outlive what is stored', async () => {
  const { store, stored, settings, connect } = setUp();
  const old = { ...stored };
  settings.get.mockImplementationOnce(() => new Promise((resolve) => setTimeout(resolve, 50, old)));
  store.change({ muted: true });
  connect();
  await vi.advanceTimersByTimeAsync(10);
  store.change({ speed: 90 });
  await vi.advanceTimersByTimeAsync(50);
  expect(stored).toEqual({ playerName: 'Maria', muted: true, speed: 90 });
  expect(store.values).toMatchObject(stored);
});

test('a change that met a full disk is stored later, and its error then goes', async () => {
  const { store, stored, settings, connect } = setUp();
  connect();
  settings.set.mockRejectedValueOnce(new StorageError('full', 'Full'));
  store.change({ muted: true });
  await vi.advanceTimersByTimeAsync(0);
  expect([store.error, stored.muted]).toMatchObject([{ reason: 'full' }, false]);
  await vi.advanceTimersByTimeAsync(1000);
  expect([store.error, stored.muted]).toEqual([undefined, true]);
});

test('the name is known before the settings have been read', async () => {
  const { store, storage } = setUp();
  expect(await readPlayerName({ storage }, store)).toBe('Maria');
  expect(await readPlayerName({ storage: 'off' }, store)).toBe('');
});
