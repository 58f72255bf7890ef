import {
  createPlayback,
  MAX_RECORD_TICKS,
  RecordError,
  type Rules,
  type Run,
  type RunRecord,
  type Snapshot,
} from '@lilypad-arcade/engine';

/** Short enough to leave each frame time for input and drawing. */
const SLICE_MS = 10;
const MAX_SNAPSHOTS = 1000;

interface Progress {
  signal: AbortSignal;
  /** Is given the share that has been played, from 0 to 1. */
  onProgress: (share: number) => void;
}

/**
 * Plays a whole record, a slice at a time. It gives the run at its end, and snapshots that lie a
 * slice of work apart, so that seeking is quick however slow the record is.
 */
export async function playThrough(
  rules: Rules,
  record: RunRecord,
  { signal, onProgress }: Progress,
): Promise<{ end: Run; snapshots: Snapshot[] }> {
  if (record.ticks > MAX_RECORD_TICKS) {
    throw new RecordError('too-long', `This record has over ${MAX_RECORD_TICKS} ticks.`);
  }
  const playback = createPlayback(rules, record);
  const { run, lastTick } = playback;
  let snapshots: Snapshot[] = [];
  let slicesApart = 1;
  for (let slice = 1; ; slice++) {
    const untilMs = performance.now() + SLICE_MS;
    while (run.tick < lastTick && performance.now() < untilMs) playback.step();
    if (run.tick === lastTick) return { end: run, snapshots };
    if (slice % slicesApart === 0 && snapshots.push(run.snapshot()) === MAX_SNAPSHOTS) {
      snapshots = snapshots.filter((_, index) => index % 2 === 1);
      slicesApart *= 2;
    }
    onProgress(run.tick / lastTick);
    await nextTask();
    signal.throwIfAborted();
  }
}

/** Unlike a timer, a message is not held back in a tab that was opened in the background. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener('message', () => resolve(port1.close()));
    port1.start();
    port2.postMessage(undefined);
  });
}
