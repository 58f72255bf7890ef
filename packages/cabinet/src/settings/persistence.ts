import type { StorageClient } from '@lilypad-arcade/runs';
import type { Settings } from '@lilypad-arcade/storage';
import type { SettingsStore } from './store.js';
import { DEFAULT_SETTINGS } from './values.js';

/** Keeps a store's settings in storage, and follows other tabs. Returns what reads them anew. */
export function persistSettings(store: SettingsStore, client: StorageClient): () => void {
  let handedOver: Partial<Settings> | undefined;
  /** What the player changed while stored values were on their way, and so must outlive them. */
  let newer: Partial<Settings> = {};

  function write(): void {
    const changes = store.unsaved;
    if (changes === handedOver || Object.keys(changes).length === 0) return;
    handedOver = changes;
    Object.assign(newer, changes);
    void client.write(store, async ({ settings }) => {
      await settings?.set(changes);
      if (changes === store.unsaved) store.unsaved = {};
    });
  }

  function read(): void {
    void client.read('settings', async ({ settings }) => {
      newer = { ...store.unsaved };
      const stored = await settings?.get();
      store.loaded = true;
      // What storage no longer has, after an erase, goes back to its default.
      store.apply(stored ? { ...DEFAULT_SETTINGS, ...stored, ...newer } : {});
    });
  }

  store.subscribe(write);
  client.subscribe((news) => {
    if (news === 'erased') store.unsaved = {};
    if (news === 'settings') read();
    if (store.error === client.error) return;
    store.error = client.error;
    store.apply({});
  });
  write();
  return read;
}
