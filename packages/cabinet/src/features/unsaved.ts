import { asUnsaved, type Persistence } from '@lilypad-arcade/runs';
import { listMissedRuns, type UnsavedRuns } from '@lilypad-arcade/storage';
import type { CabinetHost } from '../host/properties.js';

/** The cabinets, in the page or removed from it, whose work the browser's storage has not taken. */
const FAILING = new Map<CabinetHost, Persistence>();
const TAKEN_OVER = new WeakSet<CabinetHost>();

/** Notes what a cabinet cannot store, or with no persistence that it has stored everything. */
export function noteUnsaved(host: CabinetHost, persistence: Persistence | undefined): void {
  if (host.isConnected) TAKEN_OVER.delete(host);
  if (persistence && !TAKEN_OVER.has(host)) FAILING.set(host, persistence);
  else FAILING.delete(host);
}

/** The work of a removed cabinet of the same game, for a new one to carry on with. */
export function takeUnsaved({ game }: CabinetHost): Persistence | undefined {
  for (const [other, persistence] of FAILING) {
    if (other.isConnected || other.game.rules.id !== game.rules.id) continue;
    FAILING.delete(other);
    TAKEN_OVER.add(other);
    return persistence;
  }
  return undefined;
}

/** All that is still waiting, so that a backup made on a full disk holds it too. */
export function unsavedRuns(): UnsavedRuns {
  const all = [
    ...[...FAILING.values()].map(({ unsaved }) => unsaved),
    ...listMissedRuns().map(asUnsaved),
  ];
  return { scores: all.flatMap(({ scores }) => scores), saves: all.flatMap(({ saves }) => saves) };
}
