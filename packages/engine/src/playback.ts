import { CommandReader } from './command-reader.js';
import type { StandardOptions } from './options.js';
import type { BaseCue, Rules } from './rules.js';
import { restoreRun, type Run } from './run.js';
import { checkReplay, type Replay } from './snapshot.js';

/** Plays a replay to its end, and returns the run as it then stands. */
export function playReplay<
  State,
  Action extends string,
  Cue extends BaseCue,
  Options extends StandardOptions,
>(
  rules: Rules<State, Action, Cue, Options>,
  replay: Replay<NoInfer<State>, NoInfer<Options>>,
): Run<State, Action, Cue, Options> {
  checkReplay(replay);
  const run = restoreRun(rules, replay.start);
  const commands = new CommandReader(rules.actions, replay.commands);
  for (let left = replay.ticks; left > 0; left--) run.step(commands.next());
  return run;
}

/** A replay that can be watched, and moved through in both directions. */
export interface Playback<
  State = unknown,
  Action extends string = string,
  Cue extends BaseCue = BaseCue,
  Options extends StandardOptions = StandardOptions,
> {
  /** The moment that is showing. `seek` may replace the object. */
  readonly run: Run<State, Action, Cue, Options>;
  readonly firstTick: number;
  readonly lastTick: number;
  /** Plays the next tick and returns its cues. At the end it does nothing. */
  step(): readonly Cue[];
  /** Goes to a tick, or as near to it as the replay reaches. */
  seek(tick: number): void;
}

/** A seek re-simulates from the snapshot before it. These bound that work, and the memory. */
const LEAST_SNAPSHOT_GAP_TICKS = 120;
const MOST_SNAPSHOTS = 200;

/** Opens a replay at its start. */
export function createPlayback<
  State,
  Action extends string,
  Cue extends BaseCue,
  Options extends StandardOptions,
>(
  rules: Rules<State, Action, Cue, Options>,
  replay: Replay<NoInfer<State>, NoInfer<Options>>,
): Playback<State, Action, Cue, Options> {
  checkReplay(replay);
  let run = restoreRun(rules, replay.start);
  let commands = new CommandReader(rules.actions, replay.commands);
  const firstTick = run.tick;
  const lastTick = firstTick + replay.ticks;
  const gapTicks = Math.max(LEAST_SNAPSHOT_GAP_TICKS, Math.ceil(replay.ticks / MOST_SNAPSHOTS));
  const stops = [{ snapshot: replay.start, commands: commands.fork() }];

  function step(): readonly Cue[] {
    if (run.tick === lastTick) return [];
    const cues = run.step(commands.next());
    if (run.tick === firstTick + stops.length * gapTicks) {
      stops.push({ snapshot: run.snapshot(), commands: commands.fork() });
    }
    return cues;
  }

  return {
    get run() {
      return run;
    },
    firstTick,
    lastTick,
    step,
    seek(wanted) {
      const tick = Math.min(Math.max(Math.round(wanted), firstTick), lastTick);
      const stop = stops[Math.min(Math.floor((tick - firstTick) / gapTicks), stops.length - 1)];
      if (stop && (tick < run.tick || stop.snapshot.tick > run.tick)) {
        run = restoreRun(rules, stop.snapshot);
        commands = stop.commands.fork();
      }
      while (run.tick < tick) step();
    },
  };
}
