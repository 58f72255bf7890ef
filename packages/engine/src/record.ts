import { TICKS_PER_SECOND, type Rules } from './rules.js';
import { isCount, SnapshotError } from './snapshot.js';

/** A whole run as plain JSON, from tick 0. It holds no state: a score is what comes of playing it. */
export interface RunRecord {
  format: 1;
  /** The `id` of the rules. */
  game: string;
  /** The `version` of the rules. */
  rulesVersion: number;
  seed: number;
  options: object;
  ticks: number;
  /** Every player's commands, packed as text that is safe in a link. */
  commands: string;
}

/** The longest record that `playRecord` takes by default: twelve hours. */
export const MAX_RECORD_TICKS: number = 12 * 3600 * TICKS_PER_SECOND;
const MAX_COMMANDS_LENGTH = 20_000_000;

/** A record that these rules cannot play. */
export class RecordError extends SnapshotError {
  override readonly name: string = 'RecordError';
  readonly code: 'damaged' | 'too-long' | 'other-game' | 'other-version';

  constructor(code: RecordError['code'], message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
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
