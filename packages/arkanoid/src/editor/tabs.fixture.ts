import 'fake-indexeddb/auto';
import { openStorage, StorageError, type StorageErrorReason } from '@lilypad-arcade/storage';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, vi } from 'vitest';
import type { Brush } from './brushes.js';
import { EditorState } from './editor-state.js';
import { LevelSet } from './level-set.js';
import { LevelSync } from './level-sync.js';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers().restoreAllMocks());

export const names = (levels: readonly { name: string }[]) =>
  levels.map(({ name }) => name).join(' ');

/** Editors on one real database, which starts with a level of each name. */
export async function newBrowser(...levelNames: string[]) {
  vi.stubGlobal('indexedDB', new IDBFactory());
  const storage = await openStorage();
  await storage.levels.put(
    levelNames.map((name, position) => ({
      id: name,
      game: 'arkanoid',
      name,
      layout: 'R...',
      position,
    })),
  );
  const links: ReturnType<typeof newLink>[] = [];
  let calls = 0;

  /** News waits until it is delivered, and calls fail while there is a `fault`. */
  function newLink() {
    const link = {
      fault: undefined as StorageErrorReason | undefined,
      hasNews: false,
      changed: (_store: 'levels') => {},
      erased: () => {},
      deliver() {
        if (link.hasNews) link.changed('levels');
        link.hasNews = false;
      },
    };
    return link;
  }

  async function idle() {
    do await new Promise(setImmediate);
    while (calls > 0);
  }

  async function settle() {
    await idle();
    while (links.some(({ hasNews }) => hasNews)) {
      for (const link of links) link.deliver();
      await idle();
    }
  }

  async function open() {
    const link = newLink();
    links.push(link);
    async function call<Result>(work: () => Promise<Result>) {
      if (link.fault === 'closed') throw new StorageError('closed', 'Closed.');
      calls++;
      return work().finally(() => calls--);
    }
    const sync = new LevelSync(async () => ({
      levels: {
        ...storage.levels,
        list: (game) => call(() => storage.levels.list(game)),
        update: (ids, change) =>
          call(async () => {
            // A full disk shows only once the transaction has done its work.
            const written = await storage.levels.update(ids, (stored) => {
              const levels = change(stored);
              if (link.fault) throw new StorageError(link.fault, 'A made-up fault.');
              return levels;
            });
            for (const other of links) other.hasNews ||= other !== link;
            return written;
          }),
      },
      onChange: (listener) => (link.changed = listener),
      onErase: (listener) => (link.erased = listener),
      close() {},
    }));
    const state = new EditorState(new LevelSet(sync), () => {});
    const visit = new AbortController();
    sync.watch(() => state.follow(), visit.signal);
    await idle();
    const paint = (column: number, brush: Brush, stroke?: symbol, row = 0) =>
      state.paint([{ row, column }], brush, stroke);
    return { state, set: state.set, sync, link, paint, leave: () => visit.abort() };
  }

  /** What a reload would find, once all is quiet. */
  const stored = () => settle().then(() => storage.levels.list('arkanoid'));
  return { storage, open, idle, settle, stored };
}
