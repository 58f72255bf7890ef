import type { StandardOptions } from './options.js';

/** One moment of a run, as plain JSON. */
export interface Snapshot<State = unknown, Options = StandardOptions> {
  /** The `id` of the rules that made it. */
  game: string;
  /** The `version` of the rules that made it. */
  version: number;
  seed: number;
  options: Options;
  /** How many ticks had been played. */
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

/** Copies through JSON, so that a copy in memory is just what a stored one would be. */
export function copyJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}
