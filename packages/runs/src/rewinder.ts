import { TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import { keepHistory } from './history.js';
import type { RunManager } from './run-manager.js';

const MAX_TICKS = 10 * TICKS_PER_SECOND;
/** Time runs back twice as fast as it ran forward. */
const TICKS_PER_STEP = 2;
/** Even a tap takes the player clear of the very moment of death. */
const TICKS_BEFORE_END = 30;
/** Before the moment at which it was continued, a run is played from its start: this long in a step. */
const SLICE_MS = 10;

/**
 * Makes the function that starts to rewind a manager's practice or debug run, even from its end. Each
 * step then goes back in time, by up to 10 seconds in all, until `stopRewind`. Time may stand still while
 * a long run is played from its start: `onProgress` is given the share that is done, which is else 1.
 */
export function createRewinder(runs: RunManager, onProgress?: (share: number) => void): () => void {
  const openPlayback = keepHistory(runs);
  return () => {
    const { run, phase } = runs;
    if (!run || !runs.canRewind || runs.rewinding) return;
    const playback = openPlayback(run);
    playback.seek(run.tick - (phase === 'over' ? TICKS_BEFORE_END : 0));
    let shown = playback.run;
    runs.startRewind(shown, {
      step() {
        const tick = Math.max(shown.tick - TICKS_PER_STEP, playback.lastTick - MAX_TICKS);
        const untilMs = runs.now() + SLICE_MS;
        const arrived = playback.seek(tick, () => runs.now() > untilMs);
        if (arrived) shown = playback.run;
        onProgress?.(arrived ? 1 : playback.run.tick / tick);
        return shown;
      },
      stop() {
        playback.seek(shown.tick);
        return playback.branch();
      },
    });
  };
}
