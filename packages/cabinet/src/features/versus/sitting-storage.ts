import { DEFAULT_STORAGE_NAME } from '@lilypad-arcade/storage';
import { usesBrowserStorage, type CabinetHost } from '../../host/properties.js';
import type { Sitting } from './seating.js';

// Seats and tally last as long as the tab, so that a reload does not hand a friend's seat to the
// computer. Where the browser refuses, they last as long as the page.

/** Its number goes up with any change to `Sitting`. */
const keyOf = ({ game }: CabinetHost): string =>
  `${DEFAULT_STORAGE_NAME}:sitting-1:${game.rules.id}`;

export function readSitting(host: CabinetHost): Sitting | undefined {
  try {
    const text = usesBrowserStorage(host) && sessionStorage.getItem(keyOf(host));
    return text ? (JSON.parse(text) as Sitting) : undefined;
  } catch {
    return undefined;
  }
}

export function writeSitting(host: CabinetHost, sitting: Sitting): void {
  try {
    if (usesBrowserStorage(host)) sessionStorage.setItem(keyOf(host), JSON.stringify(sitting));
  } catch {
    // Denied or full.
  }
}
