import { StorageClient } from '@lilypad-arcade/runs';
import { openStorage } from '@lilypad-arcade/storage';
import { persistSettings } from './persistence.js';
import { SHARED_SETTINGS, type SettingsStore } from './store.js';

let client: StorageClient | undefined;

/** The settings kept in this browser. Cabinets share this very store, and it follows other tabs. */
export function browserSettings(): SettingsStore {
  if (!client) {
    client = new StorageClient(openStorage);
    // It lasts as long as the page.
    client.hold(new AbortController().signal);
    persistSettings(SHARED_SETTINGS, client)();
  }
  return SHARED_SETTINGS;
}
