import { OptionError } from '@lilypad-arcade/engine';
import type { RunStorage } from '@lilypad-arcade/runs';
import { openStorage, type Score } from '@lilypad-arcade/storage';
import type { CabinetHost, CabinetStorage, StorageOpener } from './properties.js';

/** Makes the function that opens the storage which the element's properties name. */
export function storageOpener(host: CabinetHost): () => Promise<RunStorage> {
  const inMemory = memoryStorage();
  return async () => {
    const storage = host.storage === 'off' ? inMemory : await open(host.storage);
    return host.autosave === 'off' ? { ...storage, saves: undefined } : storage;
  };
}

/** Remembers scores for as long as the element lasts, so that the display has a high score. */
function memoryStorage(): RunStorage {
  const scores = new Map<string, Score>();
  return {
    scores: {
      async add({ id = '', date = 0, ...score }) {
        scores.set(id, { ...score, id, date });
        return id;
      },
      top: async (_game, table, limit) =>
        [...scores.values()]
          .filter(({ mode }) => mode === table)
          .sort((first, second) => second.score - first.score)
          .slice(0, limit),
    },
  };
}

async function open(
  storage: 'browser' | CabinetStorage | StorageOpener = 'browser',
): Promise<RunStorage> {
  if (storage === 'browser') return openStorage();
  if (typeof storage === 'function') return storage();
  if (!storage?.scores) {
    throw new OptionError('storage', '"browser", "off" or an object with scores', storage);
  }
  // Only its stores: it is the page's to close.
  const { scores, settings, progress, saves } = storage;
  return { scores, settings, progress, saves };
}
