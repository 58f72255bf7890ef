import type { StandardOptions } from './options.js';
import type { Rules } from './rules.js';

/** One moment of a run, as plain JSON. */
export interface Snapshot<State = unknown, Options = StandardOptions> {
  /** The `id` of the rules that made it. */
  game: string;
  /** The `version` of the rules that made it. */
  version: number;
  seed: number;
  options: Options;
  tick: number;
  /** The state of the random generator. */
  random: number;
  state: State;
}

/** A stretch of a run, as plain JSON: where it began and how the commands changed. */
export interface Replay<State = unknown, Options = StandardOptions> {
  start: Snapshot<State, Options>;
  /** How many ticks it lasts. */
  ticks: number;
  /** The packed command changes, as bytes. */
  commands: number[];
}

/** A snapshot or replay that these rules cannot open. The message says why. */
export class SnapshotError extends Error {
  override readonly name: string = 'SnapshotError';
}

/** Throws unless `snapshot` is whole and was made by this version of these rules. */
export function checkSnapshot(rules: Pick<Rules, 'id' | 'version'>, snapshot: unknown): void {
  const { game, version, seed, options, tick, random, state } = (snapshot ??
    {}) as Partial<Snapshot>;
  if (
    ![version, seed, tick, random].every(isCount) ||
    !options ||
    state === undefined ||
    state === null
  ) {
    throw new SnapshotError('This is not a whole snapshot.');
  }
  if (game !== rules.id) {
    throw new SnapshotError(`This snapshot is of "${game}", not of "${rules.id}".`);
  }
  if (version !== rules.version) {
    throw new SnapshotError(
      `This snapshot is of version ${version} of "${game}"; these rules are version ${rules.version}.`,
    );
  }
}

/** Throws unless `replay` has a length and its commands are bytes. */
export function checkReplay(replay: unknown): void {
  const { ticks, commands } = (replay ?? {}) as Partial<Replay>;
  const isByte = (value: number): boolean => isCount(value) && value <= 255;
  if (!isCount(ticks) || !Array.isArray(commands) || !commands.every(isByte)) {
    throw new SnapshotError('This is not a whole replay.');
  }
}

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

/** Copies through JSON, so that a copy in memory is just what a stored one would be. */
export function copyJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}
