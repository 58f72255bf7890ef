import { ByteReader } from './byte-reader.js';
import { checkedSnapshot, checkReplay } from './checks.js';
import { readSegments } from './command-log.js';
import { CommandReader } from './command-reader.js';
import type { StandardOptions } from './options.js';
import { MAX_RECORD_TICKS, type RunRecord } from './record.js';
import { openRecord, restoreRun } from './restore.js';
import type { BaseCue, Rules } from './rules.js';
import { openRun, type Run } from './run.js';
import type { Replay } from './snapshot.js';

/**
 * Plays a record from its seed, and returns the run as it then stands. That can play on, and its own
 * record is whole. A record that is damaged, or longer than `maxTicks`, throws a `RecordError`.
 */
export function playRecord<
  State,
  Action extends string,
  Cue extends BaseCue,
  Options extends StandardOptions,
>(
  rules: Rules<State, Action, Cue, Options>,
  record: RunRecord,
  { maxTicks = MAX_RECORD_TICKS }: { maxTicks?: number } = {},
): Run<State, Action, Cue, Options> {
  const { origin, segments } = openRecord(rules, record, maxTicks);
  const run = openRun(rules, origin, origin.start);
  const next = readSegments(rules.actions, segments);
  for (let left = record.ticks; left > 0; left--) run.step(next());
  return run;
}

/**
 * Plays a replay to its end, and returns the run as it then stands. One that is damaged, or longer
 * than `maxTicks`, throws a `SnapshotError`.
 */
export function playReplay<
  State,
  Action extends string,
  Cue extends BaseCue,
  Options extends StandardOptions,
>(
  rules: Rules<State, Action, Cue, Options>,
  replay: Replay<NoInfer<State>, NoInfer<Options>>,
  { maxTicks = MAX_RECORD_TICKS }: { maxTicks?: number } = {},
): Run<State, Action, Cue, Options> {
  checkReplay(replay, maxTicks);
  const run = restoreRun(rules, checkedSnapshot(rules, replay.start));
  const commands = new CommandReader(rules.actions, new ByteReader(replay.commands));
  for (let left = replay.ticks; left > 0; left--) run.step(commands.next());
  return run;
}
