import {
  createPlayback,
  MAX_RECORD_TICKS,
  RecordError,
  type Playback,
  type Rules,
  type RunRecord,
  type Snapshot,
} from '@lilypad-arcade/engine';
import { nextTask } from '@lilypad-arcade/storage';

/** A slice of work ends after this long, or after this many ticks where the clock is coarse. */
const SLICE_MS = 10;
const MAX_SLICE_TICKS = 5000;
const MAX_SNAPSHOTS = 1000;

/** How a long record is played without holding up the page. */
export interface PlayThroughSetup {
  /** The time in milliseconds. */
  now: () => number;
  signal: AbortSignal;
  /** Is given the share that has been played, from 0 to 1. */
  onProgress?: (share: number) => void;
}

/**
 * Plays a record to the end of its run, a slice at a time. The snapshots lie a slice apart, so that
 * seeking is quick however slow the record is. Given those of an `earlier` call, it starts from the last.
 * It rejects with a `RecordError`, or the signal's reason.
 */
export async function playThrough(
  rules: Rules,
  record: RunRecord,
  { now, signal, onProgress }: PlayThroughSetup,
  earlier: readonly Snapshot[] = [],
): Promise<{ playback: Playback; snapshots: Snapshot[] }> {
  if (record.ticks > MAX_RECORD_TICKS) {
    throw new RecordError('too-long', `This record has over ${MAX_RECORD_TICKS} ticks.`);
  }
  await rules.load?.(Object(record.options) as object);
  const playback = createPlayback(rules, record, earlier);
  playback.seek(earlier.at(-1)?.tick ?? 0);
  const { run, lastTick } = playback;
  let snapshots = [...earlier];
  let slicesApart = 1;
  for (let slice = 1; ; slice++) {
    const untilMs = now() + SLICE_MS;
    for (let left = MAX_SLICE_TICKS; left > 0 && now() < untilMs; left--) {
      if (run.tick === lastTick || run.status.outcome !== 'playing') return { playback, snapshots };
      playback.step();
    }
    if (slice % slicesApart === 0 && snapshots.push(run.snapshot()) >= MAX_SNAPSHOTS) {
      snapshots = snapshots.filter((_, index) => index % 2 === 1);
      slicesApart *= 2;
    }
    onProgress?.(run.tick / lastTick);
    await nextTask();
    signal.throwIfAborted();
  }
}
