import { createPlayback, type Rules, type Run } from '@lilypad-arcade/engine';
import { startDownload } from '../../host/download.js';
import { inEnglish } from '../../localize.js';

/** Downloads a run's record, up to the tick that shows. Returns what to tell the user. */
export function saveRecord(rules: Rules, run: Run, tick = run.tick): string {
  let record = run.record();
  if (record && tick < run.tick) {
    const playback = createPlayback(rules, record);
    playback.seek(tick);
    record = playback.branch().record();
  }
  if (!record) return 'This run was continued from an older save, so it has no record.';
  const name = `${record.game}-seed-${record.seed}-tick-${record.ticks}.json`;
  const file = new Blob([JSON.stringify(record, null, 2), '\n'], { type: 'application/json' });
  return [`Saved ${name}.`, ...startDownload(name, file).map(inEnglish)].join(' ');
}
