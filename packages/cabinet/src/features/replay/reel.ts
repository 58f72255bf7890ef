import {
  createPlayback,
  restoreRun,
  type BaseCue,
  type Playback,
  type Replay,
  type Rules,
  type Run,
  type RunRecord,
  type Snapshot,
} from '@lilypad-arcade/engine';
import type { Size } from '@lilypad-arcade/geometry';

/** A playback for a screen whose size may not be the recorder's. */
export interface Reel {
  readonly playback: Playback;
  /** Plays a tick, and gives its cues with the run in whose world they have their places. */
  step(): { cues: readonly BaseCue[]; run: Run };
}

interface ReelSetup {
  rules: Rules;
  /** The size of the play area, in a game whose world fills it. */
  playArea: () => Size | undefined;
  snapshots?: readonly Snapshot[];
}

/**
 * A run must be played in the recorder's world, though it is drawn resized. So that its effects land
 * on what is drawn, a tick that has cues is played once more on a resized copy.
 */
export function createReel(
  source: RunRecord | Replay,
  { rules, playArea, snapshots }: ReelSetup,
): Reel {
  const playback = createPlayback(rules, source, snapshots);

  return {
    playback,
    step() {
      const size = playArea();
      const before = size && playback.run.snapshot();
      const recorded = { cues: playback.step(), run: playback.run };
      if (!before || recorded.cues.length === 0) return recorded;
      rules.resize?.(before.state, size);
      const run = restoreRun(rules, before);
      const cues = run.step(playback.commands.map((each) => ({ ...each, size: undefined })));
      // Near an edge, the copy may do something that the run did not.
      return typesOf(cues) === typesOf(recorded.cues) ? { cues, run } : recorded;
    },
  };
}

const typesOf = (cues: readonly BaseCue[]): string => cues.map(({ type }) => type).join();
