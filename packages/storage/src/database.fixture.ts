import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, vi } from 'vitest';

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => void vi.restoreAllMocks());

export const RUN = { game: 'frogs', mode: 'calm', name: 'Ann', score: 100, level: 1 };

export const RECORD = {
  format: 1,
  game: 'frogs',
  rulesVersion: 1,
  seed: 1,
  options: {},
  ticks: 0,
  commands: '',
} as const;

/** The database as another program would see it, with no validation. */
export const openRaw = (version?: number) => openDB('lilypad-arcade', version);

export const failure = (reason: string, words = '') => ({
  name: 'StorageError',
  reason,
  message: expect.stringContaining(words),
});
