import type { Persistence } from '@lilypad-arcade/runs';
import { withStorage, type Score } from '@lilypad-arcade/storage';
import { usesBrowserStorage, type CabinetHost } from '../../host/properties.js';

/** Makes the function that gives the source of the table's best run, once that is known to have a record. */
export function watchBestRun(
  host: CabinetHost,
  persistence: Pick<Persistence, 'top'>,
): () => string | undefined {
  /** Each reading of the table makes a new object, and a record may have come or gone with it. */
  let asked: Score | undefined;
  let recorded: readonly string[] = [];

  async function ask(game: string): Promise<void> {
    // Saving reports a storage that fails.
    recorded = await withStorage(({ records }) => records.list(game)).catch(() => []);
    host.requestUpdate();
  }

  return () => {
    const [best] = persistence.top;
    if (!best || !usesBrowserStorage(host)) return undefined;
    if (best !== asked) void ask(best.game);
    asked = best;
    return recorded.includes(best.id) ? `device.${best.id}` : undefined;
  };
}
