import { IDLE, type Command, type Playback, type Run } from '@lilypad-arcade/engine';
import { keepHistory } from './history.js';
import type { RunManager } from './run-manager.js';

/** Moves a debug run through time, tick by tick. It does nothing unless the manager has `debug`. */
export interface Stepper {
  /** How many ticks have been stepped back over, and can be played again. */
  readonly ticksAhead: number;
  /** Goes back, even from the end of a run, but no further than its start. The default is one tick. */
  back(ticks?: number): void;
  /**
   * Plays one tick. Where ticks lie ahead, commands with no input play the next as it was recorded,
   * and any others take their place.
   */
  forward(command?: Command | readonly Command[]): void;
}

/** Makes a stepper. Any tick that is played without it drops the ticks that lay ahead. */
export function createStepper(runs: RunManager): Stepper {
  const openPlayback = keepHistory(runs);
  /** The whole run as it was before the first step back, and the copy that keeps pace with it. */
  let past: { playback: Playback; run: Run } | undefined;

  function currentPlayback(): Playback | undefined {
    const { run } = runs;
    if (past?.run !== run || past?.playback.run.tick !== run?.tick) past = undefined;
    return past?.playback;
  }

  /** Puts the run in play, if it may be stepped. */
  function resumeDebugRun(): Run | undefined {
    if (!runs.config.debug) return undefined;
    runs.stopRewind();
    runs.resume();
    return runs.canRewind ? runs.run : undefined;
  }

  const stepper: Stepper = {
    get ticksAhead() {
      const playback = currentPlayback();
      return playback ? playback.lastTick - playback.run.tick : 0;
    },
    back(ticks = 1) {
      const latest = resumeDebugRun();
      if (!latest?.tick) return;
      runs.guard(() => {
        const playback = currentPlayback() ?? openPlayback(latest);
        playback.seek(latest.tick - ticks);
        const run = playback.branch();
        past = { playback, run };
        runs.startRewind(run, { step: () => run, stop: () => run });
        runs.stopRewind();
      });
    },
    forward(command = IDLE) {
      if (!resumeDebugRun() || runs.phase === 'over') return;
      const playback = stepper.ticksAhead > 0 && currentPlayback();
      if (!playback || [command].flat().some(hasInput)) return runs.step(command);
      runs.guard(() => playback.step());
      runs.step(playback.commands, true);
    },
  };
  return stepper;
}

function hasInput({ held, pressed, stick, pointer }: Command): boolean {
  return held.length + pressed.length > 0 || stick !== undefined || pointer !== undefined;
}
