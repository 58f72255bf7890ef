import * as v from 'valibot';
import { checkRecord, isoDay, key, moment, playerName, wholeNumber } from './fields.js';

/** A run that has not ended. */
export interface SavedRun {
  /** Identifies the run. Its score will have the same id. */
  id: string;
  /** The `id` of the game's rules. */
  game: string;
  /** The set of levels that it plays: a named set's id, or `OWN_SET`. It is deleted with its set. */
  set?: string;
  mode: string;
  seed: number;
  level: number;
  score: number;
  lives: number;
  /** How many ticks have been played. */
  tick?: number;
  /** How the run was started. An `unranked` one has options that keep it out of the tables. */
  kind: 'normal' | 'daily' | 'practice' | 'unranked';
  /** The UTC date of a daily run, as in `2027-03-14`. */
  day?: string;
  /** Whose score a challenge sets out to beat. In a race, `source` says where their ghost is. */
  rival?: { name: string; score: number; source?: string };
  /** Some of it was played below full speed. */
  slowed: boolean;
  /** When it was saved, in milliseconds since the epoch. */
  date: number;
  /** The exact state. Storage does not check it, so it may be missing or damaged. */
  snapshot: unknown;
  /** The run's record. It too may be missing or damaged. */
  record?: unknown;
  /** Names this one write, so that it overwrites no other tab's. The default is `id`. */
  revision?: string;
  /** The other revisions of the run that this one takes the place of. */
  supersedes?: readonly string[];
}

/** A source may be a whole packed run. */
const MAX_SOURCE_LENGTH = 1_000_000;

const fields = {
  id: key(1),
  game: key(1),
  set: v.optional(key(1)),
  mode: key(0),
  seed: wholeNumber(Number.MIN_SAFE_INTEGER),
  level: wholeNumber(1),
  score: wholeNumber(0),
  lives: wholeNumber(0),
  tick: v.optional(wholeNumber(0)),
  kind: v.picklist(
    ['normal', 'daily', 'practice', 'unranked'],
    '"normal", "daily", "practice" or "unranked"',
  ),
  day: v.optional(isoDay),
  rival: v.optional(
    v.object(
      { name: playerName, score: wholeNumber(0), source: v.optional(key(1, MAX_SOURCE_LENGTH)) },
      'a name and a score',
    ),
  ),
  slowed: v.boolean('true or false'),
  date: moment,
  snapshot: v.optional(v.unknown()),
  record: v.optional(v.unknown()),
  revision: v.optional(key(1)),
  supersedes: v.optional(v.array(key(1), 'a list')),
};
export const saveSchema: v.GenericSchema = v.object(fields);

/** Returns a save's fields, or throws, naming the one at fault. */
export function checkSave(save: unknown): SavedRun {
  return checkRecord<SavedRun>('save', fields, save);
}

/** Whether one save of a run has come further than another: by its score, and then by its time. */
export function isFurther(
  first: Pick<SavedRun, 'score' | 'tick'>,
  second: Pick<SavedRun, 'score' | 'tick'>,
): boolean {
  return (first.score - second.score || (first.tick ?? 0) - (second.tick ?? 0)) > 0;
}
