import { createRun, type Rules } from '@lilypad-arcade/engine';
import type { SavedRun } from '@lilypad-arcade/storage';
import type { Round, State } from '../../rules/index.js';
import { fingerprint } from '../../sets/fingerprint.js';
import { startOf } from '../playable.js';

// A run is saved every two seconds, and its snapshot and its record each hold all its rounds. The
// set has those already, so a stored save holds only their fingerprint.

/** Turns the saves of one set into what is stored, and back. */
export interface SetSaves {
  pack(save: SavedRun): SavedRun;
  /** If the set has changed, the run is at the start of its level as that is now, with its score and lives. */
  unpack(save: SavedRun): Promise<SavedRun>;
}

type WithOptions = { options?: { rounds?: unknown } } | undefined;

/** Makes them for a set, which has these rounds. */
export function createSetSaves(rules: Rules, set: string, rounds: readonly Round[]): SetSaves {
  const print = fingerprint(rounds);

  async function moveToChangedSet(save: SavedRun): Promise<SavedRun> {
    const level = levelNow(save, rounds);
    const start = { rounds, level: startOf(save, rounds.length) };
    const options = { rounds, level, startScore: save.score, startLives: Math.max(save.lives, 1) };
    await rules.load?.(options);
    const { seed } = save;
    // It stays the run that began where it did, so the same link opens it.
    const snapshot = {
      ...createRun(rules, { seed, options }).snapshot(),
      options: createRun(rules, { seed, options: start }).options,
    };
    return { ...save, level, snapshot, record: undefined };
  }

  return {
    pack: (save) => ({ ...withRounds(save, print), set }),
    unpack: async (save) =>
      (save.snapshot as WithOptions)?.options?.rounds === print
        ? withRounds(save, rounds)
        : // A save that the rules refuse opens nowhere, but must not hide the others.
          moveToChangedSet(save).catch(() => save),
  };
}

/** Levels may have come, gone or moved, so it is the nearest of the saved one's name, or else that of its number. */
function levelNow({ level, snapshot }: SavedRun, rounds: readonly Round[]): number {
  const name = (snapshot as { state?: Partial<State> } | undefined)?.state?.grid?.name;
  const [nearest = Math.min(level, rounds.length)] = rounds
    .flatMap((round, index) => (round.name === name ? index + 1 : []))
    .sort((first, second) => Math.abs(first - level) - Math.abs(second - level));
  return nearest;
}

function withRounds(save: SavedRun, rounds: unknown): SavedRun {
  const replaced = (part: unknown): unknown =>
    part && { ...part, options: { ...(part as WithOptions)?.options, rounds } };
  return { ...save, snapshot: replaced(save.snapshot), record: replaced(save.record) };
}
