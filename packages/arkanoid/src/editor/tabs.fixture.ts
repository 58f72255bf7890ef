import 'fake-indexeddb/auto';
import { inEnglish } from '@lilypad-arcade/cabinet/localize';
import {
  openStorage,
  OWN_SET,
  StorageError,
  type StorageErrorReason,
} from '@lilypad-arcade/storage';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, vi } from 'vitest';
import { tell } from '../sets/sentences.js';
import type { EditorState } from './editor-state.js';
import type { LevelStorage } from './level-sync.js';
import { SetCatalog } from './set-catalog.js';
import { Workspace } from './workspace.js';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers().restoreAllMocks());

const STORES = ['levels', 'sets'] as const;

export const names = (levels: readonly { name: string }[]) =>
  levels.map(({ name }) => name).join(' ');

export const noticeOf = ({ notice }: EditorState) => tell(...notice.sentences);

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
      changeListeners: new Set<(store: 'levels' | 'sets') => void>(),
      eraseListeners: new Set<() => void>(),
      erased: () => [...link.eraseListeners].forEach((listener) => listener()),
      deliver() {
        const listeners = link.hasNews ? [...link.changeListeners] : [];
        link.hasNews = false;
        for (const listener of listeners) for (const store of STORES) listener(store);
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

  async function open(first = OWN_SET) {
    const link = newLink();
    links.push(link);
    async function call<Result>(work: () => Promise<Result>) {
      if (link.fault === 'closed') throw new StorageError('closed', 'Closed.');
      calls++;
      return work().finally(() => calls--);
    }
    // A tab's own connections hear each other too.
    const changeSets = <Result>(work: () => Promise<Result>) =>
      call(async () => {
        if (link.fault) throw new StorageError(link.fault, 'A made-up fault.');
        const result = await work();
        for (const each of links) each.hasNews = true;
        return result;
      });
    const connection: LevelStorage = {
      sets: {
        ...storage.sets,
        list: (game) => call(() => storage.sets.list(game)),
        get: (game, id) => call(() => storage.sets.get(game, id)),
        add: (set, levels) => changeSets(() => storage.sets.add(set, levels)),
        rename: (id, name) => changeSets(() => storage.sets.rename(id, name)),
        delete: (id) => changeSets(() => storage.sets.delete(id)),
      },
      levels: {
        ...storage.levels,
        list: (game, set) => call(() => storage.levels.list(game, set)),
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
      onChange: (listener) => void link.changeListeners.add(listener),
      onErase: (listener) => void link.eraseListeners.add(listener),
      close() {},
    };
    const visit = new AbortController();
    const workspace = new Workspace({
      catalog: new SetCatalog(async () => connection),
      first,
      write: inEnglish,
      onChange() {},
      onOpen() {},
      signal: visit.signal,
    });
    await idle();
    const state = workspace.state!;
    const painter =
      (layer: 'layout' | 'bonuses') =>
      (column: number, symbol: string, stroke?: symbol, row = 0) =>
        workspace.state!.paint([{ row, column }], { layer, symbol }, stroke);
    return {
      workspace,
      state,
      set: state.set,
      sync: state.set.sync,
      link,
      paint: painter('layout'),
      place: painter('bonuses'),
      leave: () => visit.abort(),
    };
  }

  /** What a reload would find, once all is quiet. */
  const stored = (set?: string) => settle().then(() => storage.levels.list('arkanoid', set));
  return { storage, open, idle, settle, stored };
}
