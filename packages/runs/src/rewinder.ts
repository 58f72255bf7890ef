import { createPlayback, TICKS_PER_SECOND, type Snapshot } from '@lilypad-arcade/engine';
import type { RunManager } from './run-manager.js';

const MAX_TICKS = 10 * TICKS_PER_SECOND;
/** Time runs back twice as fast as it ran forward. */
const TICKS_PER_STEP = 2;
/** Even a tap takes the player clear of the very moment of death. */
const TICKS_BEFORE_END = 30;
/** The last minute has snapshots, so that rewinding need not play a long run from its start. */
const SNAPSHOT_EVERY_TICKS = 120;
const MAX_SNAPSHOTS = 30;

/**
 * Makes the function that starts to rewind a manager's practice run, even from its end. Each step
 * then goes back in time, by up to 10 seconds in all, until `stopRewind`.
 */
export function createRewinder(runs: RunManager): () => void {
  let snapshots: Snapshot[] = [];
  runs.subscribe(({ type }) => {
    const { run, terms } = runs;
    if (type === 'prepare' || type === 'restore') snapshots = [];
    if (!run || terms.kind !== 'practice') return;
    const due = type === 'restore' || (type === 'tick' && run.tick % SNAPSHOT_EVERY_TICKS === 0);
    if (due && snapshots.push(run.snapshot()) > MAX_SNAPSHOTS) snapshots.shift();
  });

  return () => {
    const { rules, run, phase } = runs;
    if (!run || !runs.canRewind || runs.rewinding) return;
    const playback = createPlayback(rules, run.record() ?? run.replay(), snapshots);
    playback.seek(run.tick - (phase === 'over' ? TICKS_BEFORE_END : 0));
    runs.startRewind(playback.run, {
      step() {
        playback.seek(Math.max(playback.run.tick - TICKS_PER_STEP, playback.lastTick - MAX_TICKS));
        return playback.run;
      },
      stop() {
        snapshots = snapshots.filter(({ tick }) => tick <= playback.run.tick);
        return playback.branch();
      },
    });
  };
}
