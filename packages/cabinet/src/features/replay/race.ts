import { LinkQuery, packRun, type SharedRun } from '@lilypad-arcade/runs';
import type { CabinetHost } from '../../host/properties.js';

/** Gives the cabinet the link that races a run. */
export async function linkToRace(host: CabinetHost, run: SharedRun): Promise<void> {
  // Only a change is acted on, and the link may still be that of an earlier race of the same run.
  Object.assign(host, { link: '' });
  await host.updateComplete;
  Object.assign(host, { link: `?${new LinkQuery({ race: packRun(run) }).toString()}` });
}
