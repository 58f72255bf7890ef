import type { Command } from './command.js';
import type { OptionTable, StandardOptions } from './options.js';
import type { Random } from './random.js';

/** Every game runs this many ticks a second, whatever the display does. */
export const TICKS_PER_SECOND = 60;

/** The value of a game's `mode` option in which two players each give a command. Its runs are matches. */
export const VERSUS_MODE = 'versus';

/** How a run stands. */
export interface Status {
  score: number;
  /** Counted from 1. */
  level: number;
  lives: number;
  /** Anything but `playing` ends the run. */
  outcome: 'playing' | 'won' | 'lost';
  /** In a match, how each of the two players stands. `score` is then the sum of their scores. */
  players?: { score: number; lives: number }[];
  /** The index in `players` of whoever has won the match. A draw has none. */
  winner?: number;
}

/** Something that just happened, for sound and effects to answer. Games add fields. */
export interface BaseCue {
  /** What happened, such as `jump`. */
  readonly type: string;
}

/** What `step` may use besides the state and the command. */
export interface StepContext<Cue extends BaseCue = BaseCue, Options = unknown> {
  /** The run's options, so that the state need not hold a copy. They must not be changed. */
  readonly options: Readonly<Options>;
  /** How many ticks came before this one. */
  readonly tick: number;
  /** The run's seeded generator: the only chance that rules may use. */
  readonly random: Random;
  /** Tells sound and effects of something that happened in this tick. Cues are not saved. */
  emit(this: void, cue: Cue): void;
  /** The second player's command, in a tick that was given two. */
  readonly second?: Command;
}

/** A game: plain JSON state, and functions over it that know no DOM, clock or `Math.random`. */
export interface Rules<
  State = unknown,
  Action extends string = string,
  Cue extends BaseCue = BaseCue,
  Options extends StandardOptions = StandardOptions,
> {
  /** Names the game in snapshots, score tables and links. */
  readonly id: string;
  /** Raise it when the state or its meaning changes, so that older records are refused. */
  readonly version: number;
  /**
   * Brings the state of any older version up to date, in place, so that a saved run continues at its
   * exact moment. Without it, older snapshots are refused. Older records and replays always are.
   */
  migrate?(state: State, fromVersion: number, options: Options): void;
  /** All that a player can hold or press. Records store each by its place in this list. */
  readonly actions: readonly Action[];
  /** What each option accepts, and its default. Start from `standardOptions`. */
  readonly options: OptionTable<Options>;
  /** The options, besides `mode`, `width` and `height`, that may be changed in a ranked run. */
  readonly rankedOptions?: readonly string[];
  /** Fetches the code that runs with these options still lack, if any. Until then they cannot be played. */
  load?(options: object): Promise<void> | undefined;
  /** Makes the state of a new run. Throws an `OptionError` where options do not fit together. */
  create(options: Options, random: Random): State;
  /** Advances the state by one tick, in place. It is not called once the run is over. */
  step(state: State, command: Command<Action>, context: StepContext<Cue, Options>): void;
  /** Fits the state to a new world size. It is called before `step` when a command has a `size`. */
  resize?(state: State, size: NonNullable<Command['size']>): void;
  /** Reads how the run stands. It is called often, and must change nothing. */
  status(state: State): Status;
}

/** Chooses the next command from what a player can see. It may remember its plan. */
export type Bot<State = unknown, Action extends string = string> = (
  state: State,
) => Command<Action>;
