import * as v from 'valibot';
import { check, checkRecord, key, moment, playerName, wholeNumber } from './fields.js';
import { isFurther } from './saved-run.js';
import { StorageError } from './storage-error.js';

/** The result of one run. */
export interface Score {
  /** Identifies the run. */
  id: string;
  /** The `id` of the game's rules. */
  game: string;
  /** Each mode of a game has its own table. It may be empty. */
  mode: string;
  /** The player's name. It may be empty. */
  name: string;
  score: number;
  /** The level that the run reached. */
  level: number;
  /** In milliseconds since the epoch. */
  date: number;
  /** The tick at which it ended. A save of the same run that is no further is then cleared. */
  tick?: number;
}

export const scoreFields = {
  id: key(1),
  game: key(1),
  mode: key(0),
  name: playerName,
  score: wholeNumber(0),
  level: wholeNumber(1),
  date: moment,
  tick: v.optional(wholeNumber(0)),
};
/** Accepts a valid score, and drops the fields that it does not know. */
export const scoreSchema: v.GenericSchema<Score> = v.object(scoreFields);

/** The keys that begin with a table's name, and go on with a number from `first` to `last`. */
export function tableRange(
  game: string,
  mode: string,
  first = -Infinity,
  last = Infinity,
): IDBKeyRange {
  const table = [check('game', scoreFields.game, game), check('mode', scoreFields.mode, mode)];
  return IDBKeyRange.bound([...table, first], [...table, last]);
}

/** Returns a score's fields, or throws, naming the one at fault. */
export function checkScore(score: unknown): Score {
  return checkRecord<Score>('score', scoreFields, score);
}

/** A stored score, unless it is damaged. It keeps any fields that a newer version wrote. */
export function readScoreRow(stored: unknown): Score | undefined {
  return v.is(scoreSchema, stored) ? stored : undefined;
}

/** A score as it is stored, with the field by which the tables are sorted. */
export function toScoreRow(score: Score): Score & { negatedScore: number } {
  return { ...score, negatedScore: -score.score };
}

/** Makes one score of two results of the same run. */
export function mergeScores(earlier: Score, added: Score): Score {
  const { id, game } = earlier;
  if (added.game !== game)
    throw new StorageError('invalid', `"id" ${id} belongs to a run of "${game}".`);
  const { score, level, mode, tick } = isFurther(added, earlier) ? added : earlier;
  const name =
    added.score < earlier.score ? earlier.name || added.name : added.name || earlier.name;
  return { ...earlier, score, level, mode, name, ...(tick !== undefined && { tick }) };
}
