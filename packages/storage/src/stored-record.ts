import * as v from 'valibot';
import { key, wholeNumber } from './fields.js';
import { measureJson } from './measure-json.js';

/** A run's record, in the shape of the engine's `RunRecord`. Storage does not check that it plays. */
export interface StoredRecord {
  /** The version of this layout. */
  format: 1;
  /** The `id` of the game's rules. */
  game: string;
  /** The `version` of the rules. */
  rulesVersion: number;
  seed: number;
  /** The options that the run was created with. */
  options: object;
  /** How many ticks it lasts. */
  ticks: number;
  /** Every player's commands, packed as text. */
  commands: string;
}

const MAX_COMMANDS_LENGTH = 8_000_000;
const MAX_OPTIONS_LENGTH = 100_000;
const MAX_OPTIONS_DEPTH = 20;

const RECORD = `a run's record with up to ${MAX_COMMANDS_LENGTH} characters of commands`;

const shape = v.object({
  format: v.literal(1),
  game: key(1),
  rulesVersion: wholeNumber(0),
  seed: wholeNumber(0),
  options: v.custom<object>(isSmallJson),
  ticks: wholeNumber(0),
  commands: v.pipe(v.string(), v.maxLength(MAX_COMMANDS_LENGTH)),
});

/** Accepts a record that can be stored and exported, and drops the fields that it does not know. */
export const recordSchema: v.GenericSchema<StoredRecord> = v.message(shape, RECORD);

function isSmallJson(options: unknown): boolean {
  try {
    const json = JSON.stringify(options);
    return (
      json.startsWith('{') &&
      json.length <= MAX_OPTIONS_LENGTH &&
      measureJson(json).maxDepth <= MAX_OPTIONS_DEPTH
    );
  } catch {
    return false;
  }
}
