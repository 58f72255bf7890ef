import { withStorage } from '@lilypad-arcade/storage';
import { usesBrowserSettings, type CabinetHost, type CabinetStorage } from '../host/properties.js';
import type { SettingsStore } from './store.js';

/** The player's name, even before the host's settings have arrived in `store`. */
export async function readPlayerName(
  host: Pick<CabinetHost, 'storage'>,
  store: SettingsStore,
): Promise<string> {
  const read = async ({ settings }: CabinetStorage): Promise<string> =>
    (await settings?.get())?.playerName ?? '';
  if (store.loaded) return store.values.playerName;
  const reading = usesBrowserSettings(host)
    ? withStorage(read)
    : read(host.storage as CabinetStorage);
  const stored = await reading.catch(() => '');
  return store.values.playerName || stored;
}
