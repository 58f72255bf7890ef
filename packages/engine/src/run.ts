import { ByteWriter } from './byte-writer.js';
import { CommandLog, readSegments } from './command-log.js';
import { CommandWriter } from './command-writer.js';
import type { Command } from './command.js';
import { integerOption, resolveOption, resolveOptions, type StandardOptions } from './options.js';
import { createRandom, MAX_SEED } from './random.js';
import type { RunRecord } from './record.js';
import type { BaseCue, Rules, Status, StepContext } from './rules.js';
import { copyJson, type Replay, type Snapshot } from './snapshot.js';

/** One play of a game, from its start or from a snapshot. */
export interface Run<
  State = unknown,
  Action extends string = string,
  Cue extends BaseCue = BaseCue,
  Options extends StandardOptions = StandardOptions,
> {
  readonly seed: number;
  /** Every option, with the defaults filled in. */
  readonly options: Readonly<Options>;
  /** How many ticks have been played. */
  readonly tick: number;
  /** The live state. `step` changes it in place. */
  readonly state: State;
  readonly status: Status;
  /**
   * Plays one tick and returns its cues. Two players give a command each. Once the run is over, only
   * a resize changes the state.
   */
  step(command: Command<Action> | readonly Command<Action>[]): readonly Cue[];
  /** A copy of this moment, for `restoreRun`. */
  snapshot(): Snapshot<State, Options>;
  /** The whole run so far, for `playRecord`. A run restored from a bare snapshot has none. */
  record(): RunRecord | undefined;
  /** All that happened since the run was created, or restored from a bare snapshot, for `playReplay`. */
  replay(): Replay<State, Options>;
}

/** How a run starts. */
export interface RunSetup<Options> {
  /** A whole number from 0 to `MAX_SEED`. The default is 0. */
  seed?: number;
  options?: Partial<Options>;
}

/** Where a run's commands begin: at its seed, or else at a snapshot that came without them. */
export interface Origin<State, Options> {
  start: Snapshot<State, Options>;
  fromSeed: boolean;
}

/** Starts a run. A bad seed or option throws an `OptionError` that names it and its range. */
export function createRun<
  State,
  Action extends string,
  Cue extends BaseCue,
  Options extends StandardOptions,
>(
  rules: Rules<State, Action, Cue, Options>,
  setup: RunSetup<NoInfer<Options>> = {},
): Run<State, Action, Cue, Options> {
  const start = firstSnapshot(rules, setup);
  return openRun(rules, { start, fromSeed: true }, start);
}

export function firstSnapshot<
  State,
  Action extends string,
  Cue extends BaseCue,
  Options extends StandardOptions,
>(rules: Rules<State, Action, Cue, Options>, setup: RunSetup<Options>): Snapshot<State, Options> {
  const seed = resolveOption('seed', integerOption(0, MAX_SEED), setup.seed);
  const options = resolveOptions(rules.options, setup.options ?? {});
  const random = createRandom(seed);
  const state = rules.create(options, random);
  const { id: game, version } = rules;
  return copyJson({ game, version, seed, options, tick: 0, random: random.state, state });
}

/** A run at a moment. `segments` hold the commands from its origin to there, and perhaps beyond. */
export function openRun<
  State,
  Action extends string,
  Cue extends BaseCue,
  Options extends StandardOptions,
>(
  rules: Rules<State, Action, Cue, Options>,
  { start, fromSeed }: Origin<State, Options>,
  moment: Snapshot<State, Options>,
  segments: readonly string[] = [],
): Run<State, Action, Cue, Options> {
  const { seed, options } = start;
  const state = copyJson(moment.state);
  const log = new CommandLog(rules.actions, segments, moment.tick - start.tick);
  let cues: Cue[] = [];
  const context: { -readonly [Name in keyof StepContext]: StepContext<Cue, Options>[Name] } = {
    options,
    tick: moment.tick,
    random: createRandom(moment.random),
    emit: (cue) => void cues.push(cue),
    second: undefined,
  };

  return {
    seed,
    options,
    state,
    get tick(): number {
      return context.tick;
    },
    get status(): Status {
      return rules.status(state);
    },
    step(given) {
      const commands = log.add(Array.isArray(given) ? given : [given as Command<Action>]);
      const first = commands[0] as Command<Action>;
      context.second = commands.length > 1 ? commands[1] : undefined;
      cues = [];
      if (first.size) rules.resize?.(state, first.size);
      if (rules.status(state).outcome === 'playing') rules.step(state, first, context);
      context.tick++;
      return cues;
    },
    snapshot: () => copyJson({ ...start, tick: context.tick, random: context.random.state, state }),
    record() {
      if (!fromSeed) return undefined;
      const about = { format: 1, game: rules.id, rulesVersion: rules.version, seed } as const;
      return { ...about, options: copyJson(options), ticks: log.ticks, commands: log.text };
    },
    replay() {
      const numbers = new ByteWriter();
      const writer = new CommandWriter(rules.actions, numbers);
      const next = readSegments(rules.actions, log.segments);
      for (let left = log.ticks; left > 0; left--) writer.add(next());
      return { start: copyJson(start), ticks: log.ticks, commands: numbers.bytes };
    },
  };
}
