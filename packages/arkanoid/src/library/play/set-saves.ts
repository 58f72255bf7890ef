import { createRun, type Rules, type Snapshot } from '@lilypad-arcade/engine';
import type { SavedRun } from '@lilypad-arcade/storage';
import type { Round, State } from '../../rules/index.js';
import { fingerprint } from '../../sets/fingerprint.js';
import { levelsAhead, startOf, type SetLevel, type SetPlace } from '../playable.js';
import { carryOver, finished } from './carry-over.js';

// A run is saved every two seconds, and its snapshot and its record each hold all its rounds. The
// set has those already, so a stored save holds only their fingerprint, and the run's place among them.

/** Turns the saves of one set into what is stored, and back. */
export interface SetSaves {
  /** The levels as a run's `rounds` option. */
  rounds: readonly Round[];
  /** By the id of each unpacked run that has ever been carried over, the levels that it then had ahead. */
  carried: ReadonlyMap<string, string[]>;
  /** The ids of the levels that a run has yet to finish. */
  ahead(save: SavedRun): string[];
  pack(save: SavedRun): SavedRun;
  /** How many of the first levels a run has all passed. */
  countCleared(save: SavedRun): number;
  /** If the set has changed, the run is carried over into it, without its record. */
  unpack(save: SavedRun): Promise<SavedRun>;
}

type SetSnapshot = Snapshot<State> & SetPlace;
type WithOptions = { options?: { rounds?: unknown } } | undefined;

/** Makes them for a set, which has these levels. */
export function createSetSaves(rules: Rules, set: string, levels: readonly SetLevel[]): SetSaves {
  const rounds = levels.map(({ id: _id, ...round }) => round);
  const ids = levels.map(({ id }) => id);
  const print = fingerprint(rounds);
  const carried = new Map<string, string[]>();

  async function moveToChangedSet(save: SavedRun): Promise<SavedRun> {
    const { seed } = save;
    const { inPlay, passed = [], ...saved } = save.snapshot as SetSnapshot;
    const [place = 0, ...queue] = levelsAhead(save, levels);
    const level = place || rounds.length;
    const options = { rounds, level, startScore: save.score, startLives: Math.max(save.lives, 1) };
    await rules.load?.(options);
    const fresh = createRun(rules, { seed, options }).snapshot() as Snapshot<State>;
    const now = levels[place - 1];
    let { state } = fresh;
    if (!now) state = finished(state);
    else if (now.id === inPlay?.id && saved.version === fresh.version)
      state = carryOver({ state: saved.state, round: inPlay }, { state, round: now });
    const isInOrder = queue.length === rounds.length - level && queue.every((next) => next > level);
    // It stays the run that began where it did, so the same link opens it.
    const start = { rounds, level: startOf(save, rounds.length) };
    const snapshot = {
      ...saved,
      version: fresh.version,
      options: createRun(rules, { seed, options: start }).options,
      state: { ...state, queue: isInOrder ? undefined : queue },
      // A level that is gone may come back, with bricks that the run has scored.
      passed: inPlay && inPlay.id !== now?.id ? [...passed, inPlay.id] : passed,
    };
    return { ...save, level, snapshot, record: undefined };
  }

  function ahead({ snapshot, level }: SavedRun): string[] {
    const { queue } = (snapshot as Partial<SetSnapshot> | undefined)?.state ?? {};
    // A damaged save comes here too.
    if (!Array.isArray(queue)) return ids.slice(level - 1);
    return [...queue, level].flatMap((number) => ids[number - 1] ?? []);
  }

  /** A run that was carried over still has the `passed` that it came with, for levels that are gone. */
  function passedBy(save: SavedRun): string[] {
    const { passed = [] } = save.snapshot as SetSnapshot;
    const left = new Set(ahead(save));
    return [...new Set([...passed, ...ids])].filter((id) => !left.has(id));
  }

  return {
    rounds,
    carried,
    ahead,
    pack(save) {
      const packed = withRounds(save, print);
      const place: SetPlace = { inPlay: levels[save.level - 1], passed: passedBy(save) };
      return { ...packed, snapshot: { ...(packed.snapshot as object), ...place }, set };
    },
    countCleared: ({ snapshot, level }) =>
      Math.min(level, ...((snapshot as SetSnapshot).state.queue ?? [])) - 1,
    async unpack(save) {
      const isSameSet = (save.snapshot as WithOptions)?.options?.rounds === print;
      // A save that the rules refuse opens nowhere, but must not hide the others.
      const unpacked = isSameSet
        ? withRounds(save, rounds)
        : await moveToChangedSet(save).catch(() => save);
      if (!unpacked.record && !carried.has(save.id)) carried.set(save.id, ahead(unpacked));
      return unpacked;
    },
  };
}

function withRounds(save: SavedRun, rounds: unknown): SavedRun {
  const replaced = (part: unknown): unknown =>
    part && { ...part, options: { ...(part as WithOptions)?.options, rounds } };
  return { ...save, snapshot: replaced(save.snapshot), record: replaced(save.record) };
}
