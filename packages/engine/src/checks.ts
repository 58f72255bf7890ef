import { seal, SEGMENT_TICKS, SEPARATOR } from './command-log.js';
import { RecordError, type RunRecord } from './record.js';
import type { Rules } from './rules.js';
import { copyJson, SnapshotError, type Replay, type Snapshot } from './snapshot.js';

// Snapshots, replays and records come from storage, files and links, so none is trusted.

const MAX_COMMANDS_LENGTH = 20_000_000;
/** A few digits can hold any count of numbers. Twelve hours of two restless players have fewer. */
const MAX_NUMBERS = 20_000_000;

/** A copy of `snapshot`. Throws unless it is whole and was made by this version of these rules. */
export function checkedSnapshot<Given>(
  rules: Pick<Rules, 'id' | 'version'>,
  snapshot: Given,
): Given {
  const { game, version, seed, options, tick, random, state } = (snapshot ??
    {}) as Partial<Snapshot>;
  if (
    typeof game !== 'string' ||
    ![version, seed, tick, random].every(isCount) ||
    !options ||
    state === undefined ||
    state === null
  ) {
    throw new SnapshotError('This is not a whole snapshot.');
  }
  if (game !== rules.id) {
    throw new SnapshotError(`This snapshot is of "${game.slice(0, 200)}", not of "${rules.id}".`);
  }
  if (version !== rules.version) {
    throw new SnapshotError(
      `This snapshot is of version ${version} of "${game}"; these rules are version ${rules.version}.`,
    );
  }
  try {
    return copyJson(snapshot);
  } catch (cause) {
    throw new SnapshotError('This snapshot is nested too deeply, or is not JSON.', { cause });
  }
}

/** Throws unless `replay` is short enough and its commands are bytes. */
export function checkReplay(replay: unknown, maxTicks: number): void {
  const { ticks, commands } = (replay ?? {}) as Partial<Replay>;
  const isByte = (value: number): boolean => isCount(value) && value <= 255;
  if (!isCount(ticks) || !Array.isArray(commands) || !commands.every(isByte)) {
    throw new SnapshotError('This is not a whole replay.');
  }
  if (ticks > maxTicks) {
    throw new SnapshotError(
      `This replay is too long: it has ${ticks} ticks, and the limit is ${maxTicks}.`,
    );
  }
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

/** Throws unless a record has every field, is of these very rules, and is short enough. */
export function checkRecord(
  rules: Pick<Rules, 'id' | 'version'>,
  record: unknown,
  maxTicks: number,
): void {
  const { format, game, rulesVersion, seed, options, ticks, commands } = (record ?? {}) as Partial<
    Record<keyof RunRecord, unknown>
  >;
  if (isCount(format) && format > 1) {
    throw new RecordError('other-version', `This record is of format ${format}, which is too new.`);
  }
  if (
    format !== 1 ||
    typeof game !== 'string' ||
    typeof commands !== 'string' ||
    !isCount(rulesVersion) ||
    !isCount(seed) ||
    !isCount(ticks) ||
    options !== Object(options) ||
    Array.isArray(options)
  ) {
    throw new RecordError('damaged', 'This is not a whole record.');
  }
  if (game !== rules.id) {
    throw new RecordError(
      'other-game',
      `This record is of "${game.slice(0, 200)}", not of "${rules.id}".`,
    );
  }
  if (rulesVersion !== rules.version) {
    throw new RecordError(
      'other-version',
      `This record is of version ${rulesVersion} of "${game}"; these rules are version ${rules.version}.`,
    );
  }
  checkLength(ticks, maxTicks, 'ticks');
  checkLength(commands.length, MAX_COMMANDS_LENGTH, 'characters of commands');
}

function checkLength(length: number, max: number, unit: string): void {
  if (length <= max) return;
  throw new RecordError(
    'too-long',
    `This record is too long: it has ${length} ${unit}, and the limit is ${max}.`,
  );
}

/** Splits a record's commands into segments. Throws unless each is intact and none is missing. */
export function segmentsOf({ commands, ticks }: RunRecord): string[] {
  const count = Math.ceil(ticks / SEGMENT_TICKS);
  const segments = commands ? commands.split(SEPARATOR, Math.min(count, commands.length) + 1) : [];
  const isIntact = (segment: string, index: number): boolean =>
    segment ===
    seal(
      segment.slice(0, segment.lastIndexOf('.')),
      Math.min(SEGMENT_TICKS, ticks - index * SEGMENT_TICKS),
    );
  const counts = segments.map((segment) => parseInt(segment, 36));
  if (segments.length !== count || !segments.every(isIntact) || !counts.every(isCount)) {
    throw new RecordError(
      'damaged',
      'This record is damaged: its commands are cut off or altered.',
    );
  }
  const numbers = counts.reduce((sum, each) => sum + each, 0);
  checkLength(numbers, MAX_NUMBERS, 'numbers in its commands');
  return segments;
}
