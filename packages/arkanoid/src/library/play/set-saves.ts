import { createRun, type Rules, type Snapshot } from '@lilypad-arcade/engine';
import type { SavedRun } from '@lilypad-arcade/storage';
import type { Round, State } from '../../rules/index.js';
import { fingerprint } from '../../sets/fingerprint.js';
import { levelOf, startOf, type SetLevel, type StoredSnapshot } from '../playable.js';
import { carryOver, finished } from './carry-over.js';

// A run is saved every two seconds, and its snapshot and its record each hold all its rounds. The
// set has those already, so a stored save holds only their fingerprint, and the level in play.

/** Turns the saves of one set into what is stored, and back. */
export interface SetSaves {
  /** The levels as a run's `rounds` option. */
  rounds: readonly Round[];
  pack(save: SavedRun): SavedRun;
  /** If the set has changed, the run is carried over into it, without its record. */
  unpack(save: SavedRun): Promise<SavedRun>;
}

type WithOptions = { options?: { rounds?: unknown } } | undefined;

/** Makes them for a set, which has these levels. */
export function createSetSaves(rules: Rules, set: string, levels: readonly SetLevel[]): SetSaves {
  const rounds = levels.map(({ id: _id, ...round }) => round);
  const print = fingerprint(rounds);

  async function moveToChangedSet(save: SavedRun): Promise<SavedRun> {
    const { seed } = save;
    const { inPlay, ...saved } = save.snapshot as Snapshot<State> & NonNullable<StoredSnapshot>;
    const place = levelOf(save, levels);
    const level = Math.min(place, rounds.length);
    const options = { rounds, level, startScore: save.score, startLives: Math.max(save.lives, 1) };
    await rules.load?.(options);
    const fresh = createRun(rules, { seed, options }).snapshot() as Snapshot<State>;
    const now = levels[place - 1];
    let { state } = fresh;
    // Going back to an earlier level would score that one again.
    if (!now) state = finished(state);
    else if (now.id === inPlay?.id && saved.version === fresh.version)
      state = carryOver({ state: saved.state, round: inPlay }, { state, round: now });
    // It stays the run that began where it did, so the same link opens it.
    const start = { rounds, level: startOf(save, rounds.length) };
    const snapshot = {
      ...saved,
      version: fresh.version,
      options: createRun(rules, { seed, options: start }).options,
      state,
    };
    return { ...save, level, snapshot, record: undefined };
  }

  return {
    rounds,
    pack(save) {
      const packed = withRounds(save, print);
      const inPlay = levels[save.level - 1];
      return { ...packed, snapshot: { ...(packed.snapshot as object), inPlay }, set };
    },
    unpack: async (save) =>
      (save.snapshot as WithOptions)?.options?.rounds === print
        ? withRounds(save, rounds)
        : // A save that the rules refuse opens nowhere, but must not hide the others.
          moveToChangedSet(save).catch(() => save),
  };
}

function withRounds(save: SavedRun, rounds: unknown): SavedRun {
  const replaced = (part: unknown): unknown =>
    part && { ...part, options: { ...(part as WithOptions)?.options, rounds } };
  return { ...save, snapshot: replaced(save.snapshot), record: replaced(save.record) };
}
