import {
  createPlayback,
  MAX_RECORD_TICKS,
  RecordError,
  type Playback,
  type Rules,
  type Run,
} from '@lilypad-arcade/engine';
import type { Challenge } from '../challenge.js';
import { fitName, UNNAMED } from '../player-name.js';
import type { SharedRun } from '../replays/shared-run.js';
import { modeOf, unrankedOptions } from '../terms.js';

/** A slice of work ends after this long, or after this many ticks where the clock is coarse. */
const SLICE_MS = 8;
const MAX_SLICE_TICKS = 5000;

/** A record that can be watched but not raced, since its run had a start of its own. */
export class UnrankedError extends Error {
  override readonly name = 'UnrankedError';
}

/** Somebody's recorded run, played beside the player's. */
export interface Ghost {
  /** The challenge of beating it. Its score is what came of playing the record. */
  readonly rival: Challenge;
  /** The tick at which its run ended, or was given up. */
  readonly lastTick: number;
  /** Its run at this tick, or at its end if that came sooner. */
  at(tick: number): Run;
}

/**
 * Plays a record to its end, in slices that leave the page free. It rejects with a `RecordError` or an
 * `UnrankedError`, or with the reason of a `signal` that aborts.
 */
export async function openGhost(
  { rules, now }: { rules: Rules; now: () => number },
  { name, record }: SharedRun,
  signal?: AbortSignal,
): Promise<Ghost> {
  if (record.ticks > MAX_RECORD_TICKS) {
    throw new RecordError('too-long', `This record lasts over ${MAX_RECORD_TICKS} ticks.`);
  }
  const playback = createPlayback(rules, record);
  const { seed, options } = playback.run;
  const unranked = Object.keys(unrankedOptions(rules, options));
  if (unranked.length > 0) {
    throw new UnrankedError(`This record is not ranked, for its ${unranked.join(', ')}.`);
  }
  while (!playSlice(playback, now)) {
    await nextTask();
    signal?.throwIfAborted();
  }
  const { tick: lastTick, status } = playback.run;
  return {
    rival: {
      game: rules.id,
      mode: modeOf(rules, options),
      seed,
      score: status.score,
      name: fitName(name) || UNNAMED,
    },
    lastTick,
    at(wanted) {
      const tick = Math.min(wanted, lastTick);
      // A seek may open a snapshot, which costs more than the one step.
      if (tick === playback.run.tick + 1) playback.step();
      else if (tick !== playback.run.tick) playback.seek(tick);
      return playback.run;
    },
  };
}

/** Plays on for a moment, and says whether the run has ended. */
function playSlice(playback: Playback, now: () => number): boolean {
  const endMs = now() + SLICE_MS;
  for (let left = MAX_SLICE_TICKS; left > 0 && now() < endMs; left--) {
    const { tick, status } = playback.run;
    if (tick === playback.lastTick || status.outcome !== 'playing') return true;
    playback.step();
  }
  return false;
}

/** Unlike a timer, a message is not held back in a background tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener('message', () => resolve(port1.close()));
    port1.start();
    port2.postMessage(undefined);
  });
}
