import { checkRecord, checkedSnapshot, segmentsOf } from './checks.js';
import type { StandardOptions } from './options.js';
import { RecordError, type RunRecord } from './record.js';
import type { BaseCue, Rules } from './rules.js';
import { firstSnapshot, openRun, type Origin, type Run } from './run.js';
import { SnapshotError, type Snapshot } from './snapshot.js';

/**
 * Carries on from a snapshot. One of another game, or of a version that the rules cannot `migrate`,
 * throws a `SnapshotError`. Given the record that led there, the run's own `record()` is whole.
 */
export function restoreRun<
  State,
  Action extends string,
  Cue extends BaseCue,
  Options extends StandardOptions,
>(
  rules: Rules<State, Action, Cue, Options>,
  snapshot: Snapshot<NoInfer<State>, NoInfer<Options>>,
  record?: RunRecord,
): Run<State, Action, Cue, Options> {
  const start = upToDate(rules, snapshot);
  if (!record) return openRun(rules, { start, fromSeed: false }, start);
  const { origin, segments } = openRecord(rules, record, Infinity);
  if (record.seed !== snapshot.seed || record.ticks !== snapshot.tick) {
    throw new RecordError('damaged', 'This record does not lead to this snapshot.');
  }
  return openRun(rules, origin, start, segments);
}

/** A checked copy of a snapshot, migrated if it is older than the rules. */
function upToDate<State, Options extends StandardOptions>(
  rules: Pick<Rules<State, string, BaseCue, Options>, 'id' | 'version' | 'migrate'>,
  snapshot: Snapshot<State, Options>,
): Snapshot<State, Options> {
  const given = (snapshot as Partial<Snapshot> | undefined)?.version;
  const version =
    rules.migrate && typeof given === 'number' && given < rules.version ? given : rules.version;
  const copy = checkedSnapshot({ id: rules.id, version }, snapshot);
  try {
    if (version < rules.version) rules.migrate?.(copy.state, version, copy.options);
  } catch (cause) {
    throw new SnapshotError(`This snapshot of version ${version} cannot be migrated.`, { cause });
  }
  return { ...copy, version: rules.version };
}

/** Checks a record from end to end, without playing it. */
export function openRecord<
  State,
  Action extends string,
  Cue extends BaseCue,
  Options extends StandardOptions,
>(
  rules: Rules<State, Action, Cue, Options>,
  record: RunRecord,
  maxTicks: number,
): { origin: Origin<State, Options>; segments: string[] } {
  checkRecord(rules, record, maxTicks);
  const segments = segmentsOf(record);
  try {
    return { origin: { start: firstSnapshot(rules, record), fromSeed: true }, segments };
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    throw new RecordError('damaged', `This record cannot start. ${cause.message}`, { cause });
  }
}
