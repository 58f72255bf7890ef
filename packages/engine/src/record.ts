import { TICKS_PER_SECOND } from './rules.js';
import { SnapshotError } from './snapshot.js';

/** A whole run as plain JSON, from tick 0. It holds no state: a score is what comes of playing it. */
export interface RunRecord {
  /** The version of this layout. */
  format: 1;
  /** The `id` of the rules. */
  game: string;
  /** The `version` of the rules. */
  rulesVersion: number;
  seed: number;
  /** The options that the run was created with. */
  options: object;
  /** How many ticks it lasts. */
  ticks: number;
  /** Every player's commands, packed as text that is safe in a link. */
  commands: string;
}

/** The longest record that `playRecord` takes by default: twelve hours. */
export const MAX_RECORD_TICKS: number = 12 * 3600 * TICKS_PER_SECOND;

/** A record that these rules cannot play. */
export class RecordError extends SnapshotError {
  override readonly name: string = 'RecordError';
  /** Why the record was refused. */
  readonly code: 'damaged' | 'too-long' | 'other-game' | 'other-version';

  constructor(code: RecordError['code'], message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
