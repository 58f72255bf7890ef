import type { Connection } from './connection.js';
import { OBJECT_STORES } from './migrations.js';
import { eraseMissedRuns } from './missed-runs.js';
import { withdrawAnswers } from './servers.js';

/** Deletes everything but the keys to servers, without which shared entries would have no owner. */
export async function erase(connection: Connection, databaseName: string): Promise<void> {
  await connection.transactAcross(
    OBJECT_STORES,
    'readwrite',
    (writing) =>
      Promise.all(
        OBJECT_STORES.map((name) =>
          name === 'servers' ? withdrawAnswers(writing) : writing.objectStore(name).clear(),
        ),
      ),
    // First, so that no other tab answers the rest by writing back what it still holds.
    ['erased', ...OBJECT_STORES],
  );
  eraseMissedRuns(databaseName);
}
