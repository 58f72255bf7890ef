import {
  createPlayback,
  type Playback,
  type Rules,
  type Run,
  type Snapshot,
} from '@lilypad-arcade/engine';
import type { RunManager } from './run-manager.js';

/** The last minute has snapshots, so that going back need not play a long run from its start. */
const SNAPSHOT_EVERY_TICKS = 120;
const MAX_SNAPSHOTS = 30;

/** Follows a manager's practice and debug runs. Returns what opens a playback of the current one. */
export function keepHistory(runs: RunManager, rules: Rules = runs.rules): (run: Run) => Playback {
  let snapshots: Snapshot[] = [];
  runs.subscribe(({ type }) => {
    const { run, terms } = runs;
    if (type === 'prepare' || type === 'restore') snapshots = [];
    if (!run || (terms.kind !== 'practice' && terms.kind !== 'debug')) return;
    // What came after this moment may now go another way.
    if (type === 'rewind') snapshots = snapshots.filter(({ tick }) => tick <= run.tick);
    const due = type === 'restore' || (type === 'tick' && run.tick % SNAPSHOT_EVERY_TICKS === 0);
    if (due && snapshots.push(run.snapshot()) > MAX_SNAPSHOTS) snapshots.shift();
  });
  return (run) => createPlayback(rules, run.record() ?? run.replay(), snapshots);
}
