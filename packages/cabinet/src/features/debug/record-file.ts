import type { Run } from '@lilypad-arcade/engine';
import { download } from '../../host/download.js';

/** Downloads a run's record, up to the tick at which it stands. Returns what to tell the user. */
export function saveRecord(run: Run): string {
  const record = run.record();
  if (!record) return 'This run was continued from an older save, so it has no record.';
  const name = `${record.game}-seed-${record.seed}-tick-${record.ticks}.json`;
  const file = new Blob([JSON.stringify(record, null, 2), '\n'], { type: 'application/json' });
  return download(name, file, `Saved ${name}.`);
}
