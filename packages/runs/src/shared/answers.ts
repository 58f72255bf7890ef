import type { RunRecord } from '@lilypad-arcade/engine';
import { MAX_NAME_CODE_UNITS } from '@lilypad-arcade/storage';
import * as v from 'valibot';

/** One player's best run in a shared table. */
export interface SharedEntry {
  id: string;
  name: string;
  score: number;
  level: number;
  /** When the server took it, in milliseconds since the epoch. */
  date: number;
  /** It belongs to the key that asked. */
  own?: boolean;
}

/** The top of a shared table. */
export interface SharedTable {
  /** The best first. */
  entries: SharedEntry[];
  /** The best of the key that asked, wherever it stands. */
  you?: SharedEntry & { rank: number };
}

/** What a server made of a run that it has played. */
export interface PostResult extends Pick<SharedEntry, 'id' | 'score' | 'level'> {
  /** The place in the table, from 1. */
  rank: number;
}

/** The most entries that one answer may hold. */
const MAX_ENTRIES = 1000;
const MAX_DATE = 8.64e15;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const amount = v.pipe(v.number(), v.finite());
const rank = v.pipe(count, v.minValue(1));
/** An id goes into links and paths. */
const id = v.pipe(v.string(), v.regex(/^[\w-]{1,200}$/));
const name = v.pipe(v.string(), v.maxLength(MAX_NAME_CODE_UNITS));
const day = v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d$/));
const result = { id, score: amount, level: amount };
const entry = { ...result, name, date: v.pipe(count, v.maxValue(MAX_DATE)) };

const record: v.GenericSchema<unknown, RunRecord> = v.object({
  format: v.literal(1),
  game: v.string(),
  rulesVersion: count,
  seed: count,
  options: v.looseObject({}),
  ticks: count,
  commands: v.string(),
});

/** What each answer must look like. Nothing else of it is kept. */
export const ANSWERS = {
  info: v.object({ sharedScores: v.boolean() }),
  changes: v.object({ revision: v.string() }),
  days: v.object({ days: v.array(day) }),
  post: v.object({ ...result, rank }),
  run: v.object({ name, record, day: v.optional(day) }),
  table: v.object({
    entries: v.pipe(
      v.array(v.object({ ...entry, own: v.optional(v.boolean()) })),
      v.maxLength(MAX_ENTRIES),
    ),
    you: v.optional(v.object({ ...entry, rank })),
  }),
  nothing: v.undefined(),
  error: v.object({ code: v.string(), message: v.string() }),
};
