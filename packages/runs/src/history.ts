import { createPlayback, type Playback, type Run, type Snapshot } from '@lilypad-arcade/engine';
import type { RunManager } from './run-manager.js';

/** The last minute has snapshots, so that going back need not play a long run from its start. */
const LAST_MINUTE = { everyTicks: 120, count: 30 };

/** How a run's recent past is kept. */
export interface SnapshotSetup {
  everyTicks: number;
  /** How many are kept. */
  count: number;
  /** Says whether the current run needs any. The default is that all do. */
  isWanted?: () => boolean;
}

/** Follows a manager's runs. Returns what gives the current one's latest snapshots, for `createPlayback`. */
export function keepSnapshots(
  runs: RunManager,
  { everyTicks, count, isWanted }: SnapshotSetup,
): () => readonly Snapshot[] {
  let snapshots: Snapshot[] = [];
  runs.subscribe(({ type }) => {
    const { run } = runs;
    if (type === 'prepare' || type === 'restore') snapshots = [];
    if (!run || isWanted?.() === false) return;
    // What came after this moment may now go another way.
    if (type === 'rewind') snapshots = snapshots.filter(({ tick }) => tick <= run.tick);
    const hasLeapt = type === 'restore' || (type === 'rewind' && snapshots.length === 0);
    const isDue = hasLeapt || (type === 'tick' && run.tick % everyTicks === 0);
    if (isDue && snapshots.push(run.snapshot()) > count) snapshots.shift();
  });
  return () => snapshots;
}

/** Follows a manager's practice and debug runs. Returns what opens a playback of the current one. */
export function keepHistory(runs: RunManager): (run: Run) => Playback {
  const snapshots = keepSnapshots(runs, {
    ...LAST_MINUTE,
    isWanted: () => ['practice', 'debug'].includes(runs.terms.kind),
  });
  return (run) => createPlayback(runs.rules, run.record() ?? run.replay(), snapshots());
}
