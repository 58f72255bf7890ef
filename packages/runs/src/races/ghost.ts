import type { Rules, Run, Snapshot } from '@lilypad-arcade/engine';
import type { Challenge } from '../challenge.js';
import { fitName, UNNAMED } from '../player-name.js';
import { playThrough } from '../replays/play-through.js';
import type { SharedRun } from '../replays/shared-run.js';
import { modeOf, unrankedOptions } from '../terms.js';

/** A record that can be watched but not raced, since its run had a start of its own. */
export class UnrankedError extends Error {
  override readonly name = 'UnrankedError';
}

/** A run to race. With the `snapshots` that `playThrough` gave of it, it need not be played again. */
export interface RivalRun extends SharedRun {
  snapshots?: readonly Snapshot[];
}

/** Somebody's recorded run, played beside the player's. */
export interface Ghost {
  /** The challenge of beating it. Its score is what came of playing the record. */
  readonly rival: Challenge & { source: string };
  /** The tick at which its run ended, or was given up. */
  readonly lastTick: number;
  /** Its run at this tick, or at its end if that came sooner. */
  at(tick: number): Run;
}

/** It rejects as `playThrough` does, or with an `UnrankedError`. */
export async function openGhost(
  { rules, now }: { rules: Rules; now: () => number },
  { name, record, source, snapshots }: RivalRun & { source: string },
  signal: AbortSignal,
): Promise<Ghost> {
  const { playback } = await playThrough(rules, record, { now, signal }, snapshots);
  const { seed, options } = playback.run;
  const unranked = Object.keys(unrankedOptions(rules, options));
  if (unranked.length > 0) {
    throw new UnrankedError(`This record is not ranked, for its ${unranked.join(', ')}.`);
  }
  const { tick: lastTick, status } = playback.run;
  return {
    rival: {
      game: rules.id,
      mode: modeOf(rules, options),
      seed,
      score: status.score,
      name: fitName(name) || UNNAMED,
      source,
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
