import { OptionError } from '@lilypad-arcade/engine';
import type { RunStorage } from '@lilypad-arcade/runs';
import { openStorage } from '@lilypad-arcade/storage';
import type { CabinetHost } from './properties.js';

const NOWHERE: RunStorage = { scores: { add: async ({ id = '' }) => id, top: async () => [] } };

/** Opens the storage that the element's properties name. */
export async function openHostStorage(host: CabinetHost): Promise<RunStorage> {
  const storage = await open(host);
  return host.autosave === 'off' ? { ...storage, saves: undefined } : storage;
}

async function open({ storage = 'browser' }: CabinetHost): Promise<RunStorage> {
  if (storage === 'browser') return openStorage();
  if (storage === 'off') return NOWHERE;
  if (!storage?.scores) {
    throw new OptionError('storage', '"browser", "off" or an object with scores', storage);
  }
  // Only its stores: it is the page's to close.
  const { scores, settings, progress, saves } = storage;
  return { scores, settings, progress, saves };
}
