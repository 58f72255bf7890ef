import type { Challenge } from '@lilypad-arcade/runs';
import { withStorage } from '@lilypad-arcade/storage';
import { usesBrowserStorage, type CabinetHost } from '../../host/properties.js';

const keyOf = ({ game, mode, seed, score }: Challenge): string =>
  ['lilypad-arcade:race', game, mode, seed, score].join(':');

/** The source of a run on this device. */
export const deviceSource = (id: string): string => `device.${id}`;

/** Notes a race's source for as long as the tab is open, since Continue may come without the link. */
export function rememberSource(host: CabinetHost, rival: Challenge, source: string): void {
  if (host.storage === 'off' || host.autosave === 'off') return;
  try {
    sessionStorage.setItem(keyOf(rival), source);
  } catch {
    // The link still names it.
  }
}

/** Where a saved race's ghost may be: where this tab had it from, or among this device's runs. */
export async function sourcesOf(host: CabinetHost, rival: Challenge): Promise<string[]> {
  const remembered = sessionStorage.getItem(keyOf(rival));
  if (remembered) return [remembered];
  if (!usesBrowserStorage(host)) return [];
  const kept = await withStorage(async ({ records, scores }) =>
    Promise.all((await records.list(rival.game)).map((id) => scores.get(id))),
  );
  return kept.flatMap((each) => (each?.score === rival.score ? deviceSource(each.id) : []));
}
