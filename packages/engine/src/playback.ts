import { ByteReader } from './byte-reader.js';
import { checkedSnapshot, checkReplay } from './checks.js';
import { CommandLog, readSegments } from './command-log.js';
import { CommandReader } from './command-reader.js';
import type { Command } from './command.js';
import type { StandardOptions } from './options.js';
import { MAX_RECORD_TICKS, type RunRecord } from './record.js';
import { openRecord, restoreRun } from './restore.js';
import type { BaseCue, Rules } from './rules.js';
import { openRun, type Origin, type Run } from './run.js';
import type { Replay, Snapshot } from './snapshot.js';

/** A record or replay that can be watched, and moved through in both directions. */
export interface Playback<
  State = unknown,
  Action extends string = string,
  Cue extends BaseCue = BaseCue,
  Options extends StandardOptions = StandardOptions,
> {
  /** The moment that is showing. `seek` may replace the object. */
  readonly run: Run<State, Action, Cue, Options>;
  /** The earliest tick to `seek`: 0 for a record, or that of a replay's start. */
  readonly firstTick: number;
  /** The tick at which the commands end. */
  readonly lastTick: number;
  /** What the latest `step` gave the run: one command for each player. */
  readonly commands: readonly Command<Action>[];
  /** Plays the next tick and returns its cues. At the end it does nothing. */
  step(): readonly Cue[];
  /**
   * Goes to a tick, or as near to it as the commands reach. On a long way it asks `isOutOfTime` now and
   * then, and on a yes stops short and returns false. The next seek goes on from there.
   */
  seek(tick: number, isOutOfTime?: () => boolean): boolean;
  /** A run that plays on from the moment showing, as if nothing later had happened. */
  branch(): Run<State, Action, Cue, Options>;
}

/** A seek re-simulates from the snapshot before it. These bound that work, and the memory. */
const MIN_SNAPSHOT_GAP_TICKS = 120;
const MAX_SNAPSHOTS = 200;
const TICKS_BETWEEN_TIME_CHECKS = 256;

/** Opens a record or a replay at its start. Any `snapshots` of the same run make seeking quicker. */
export function createPlayback<
  State,
  Action extends string,
  Cue extends BaseCue,
  Options extends StandardOptions,
>(
  rules: Rules<State, Action, Cue, Options>,
  source: RunRecord | Replay<NoInfer<State>, NoInfer<Options>>,
  snapshots: readonly Snapshot<NoInfer<State>, NoInfer<Options>>[] = [],
): Playback<State, Action, Cue, Options> {
  const { origin, segments } =
    'format' in Object(source)
      ? openRecord(rules, source as RunRecord, Infinity)
      : openReplay(rules, source as Replay<State, Options>);
  const firstTick = origin.start.tick;
  const lastTick = firstTick + source.ticks;
  const gapTicks = Math.max(MIN_SNAPSHOT_GAP_TICKS, Math.ceil(source.ticks / MAX_SNAPSHOTS));
  const stops = new Map(snapshots.map((snapshot) => [snapshot.tick, snapshot]));
  let run = restoreRun(rules, origin.start);
  let next = readSegments(rules.actions, segments);
  let commands: readonly Command<Action>[] = [];

  function step(): readonly Cue[] {
    if (run.tick === lastTick) return [];
    commands = next();
    const cues = run.step(commands);
    if (run.tick % gapTicks === 0 && !stops.has(run.tick)) stops.set(run.tick, run.snapshot());
    return cues;
  }

  return {
    get run() {
      return run;
    },
    get commands() {
      return commands;
    },
    firstTick,
    lastTick,
    step,
    seek(wanted, isOutOfTime) {
      const tick = Math.min(Math.max(Math.round(wanted), firstTick), lastTick);
      let stop = origin.start;
      for (const other of stops.values()) {
        if (other.tick <= tick && other.tick > stop.tick) stop = other;
      }
      if (tick < run.tick || stop.tick > run.tick) {
        run = restoreRun(rules, stop);
        next = readSegments(rules.actions, segments, stop.tick - firstTick);
      }
      for (let played = 1; run.tick < tick; played++) {
        if (played % TICKS_BETWEEN_TIME_CHECKS === 0 && isOutOfTime?.()) return false;
        step();
      }
      return true;
    },
    branch: () => openRun(rules, origin, run.snapshot(), segments),
  };
}

function openReplay<
  State,
  Action extends string,
  Cue extends BaseCue,
  Options extends StandardOptions,
>(
  rules: Rules<State, Action, Cue, Options>,
  replay: Replay<State, Options>,
): { origin: Origin<State, Options>; segments: string[] } {
  checkReplay(replay, MAX_RECORD_TICKS);
  const start = checkedSnapshot(rules, replay.start);
  const commands = new CommandReader(rules.actions, new ByteReader(replay.commands));
  const log = new CommandLog(rules.actions);
  while (log.ticks < replay.ticks) log.add(commands.next());
  return { origin: { start, fromSeed: false }, segments: log.segments };
}
