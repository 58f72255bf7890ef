import type { Command } from './command.js';
import { integerOption, resolveOption, resolveOptions, type StandardOptions } from './options.js';
import { createRandom, MAX_SEED } from './random.js';
import { Recording } from './recording.js';
import type { BaseCue, Rules, Status } from './rules.js';
import { checkSnapshot, copyJson, type Replay, type Snapshot } from './snapshot.js';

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
  /** Plays one tick and returns its cues. Once the run is over, only a resize changes the state. */
  step(command: Command<Action>): readonly Cue[];
  /** A copy of this moment, for `restoreRun`. */
  snapshot(): Snapshot<State, Options>;
  /** All that happened since the run was created or restored, for `playReplay`. */
  replay(): Replay<State, Options>;
}

/** How a run starts. */
export interface RunSetup<Options> {
  /** A whole number from 0 to `MAX_SEED`. The default is 0. */
  seed?: number;
  options?: Partial<Options>;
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
  const seed = resolveOption('seed', integerOption(0, MAX_SEED), setup.seed);
  const options = resolveOptions(rules.options, setup.options ?? {});
  const random = createRandom(seed);
  const state = rules.create(options, random);
  const { id: game, version } = rules;
  return restoreRun(rules, { game, version, seed, options, tick: 0, random: random.state, state });
}

/** Carries on from a snapshot. One of another game or version throws a `SnapshotError`. */
export function restoreRun<
  State,
  Action extends string,
  Cue extends BaseCue,
  Options extends StandardOptions,
>(
  rules: Rules<State, Action, Cue, Options>,
  snapshot: Snapshot<NoInfer<State>, NoInfer<Options>>,
): Run<State, Action, Cue, Options> {
  checkSnapshot(rules, snapshot);
  const start = copyJson(snapshot);
  const state = copyJson(start.state);
  const recording = new Recording(rules.actions);
  let cues: Cue[] = [];
  const context = {
    tick: start.tick,
    random: createRandom(start.random),
    emit: (cue: Cue): void => void cues.push(cue),
  };

  return {
    seed: start.seed,
    options: start.options,
    state,
    get tick(): number {
      return context.tick;
    },
    get status(): Status {
      return rules.status(state);
    },
    step(command) {
      const recorded = recording.add(command);
      cues = [];
      if (recorded.size) rules.resize?.(state, recorded.size);
      if (rules.status(state).outcome === 'playing') rules.step(state, recorded, context);
      context.tick++;
      return cues;
    },
    snapshot: () => copyJson({ ...start, tick: context.tick, random: context.random.state, state }),
    replay: () => ({
      start: copyJson(start),
      ticks: context.tick - start.tick,
      commands: recording.toBytes(),
    }),
  };
}
