import * as v from 'valibot';
import { MAX_NAME_CODE_UNITS, MAX_NAME_LENGTH } from './names.js';
import { StorageError } from './storage-error.js';

// Each schema's message says what it accepts, in words that follow "must be".

const MAX_KEY_LENGTH = 200;

const NAME_RANGE = `text of at most ${MAX_NAME_LENGTH} characters`;

const fewCharacters = v.pipe(v.string(), v.maxGraphemes(MAX_NAME_LENGTH));

/** A player's name, which may be empty. */
export const playerName: v.GenericSchema<string> = v.pipe(
  v.string(NAME_RANGE),
  v.maxLength(MAX_NAME_CODE_UNITS, `${NAME_RANGE} and ${MAX_NAME_CODE_UNITS} code units`),
  // Counting is slow, and a name has no more characters than code units.
  v.check((name) => name.length <= MAX_NAME_LENGTH || v.is(fewCharacters, name), NAME_RANGE),
);

/** Text that identifies something, such as a game or a run. */
export function key(minLength: number, maxLength = MAX_KEY_LENGTH): v.GenericSchema<string> {
  const range = `text of ${minLength} to ${maxLength} characters`;
  return v.pipe(v.string(range), v.minLength(minLength, range), v.maxLength(maxLength, range));
}

/** Text that people wrote, which may be empty. */
export function text(maxLength: number): v.GenericSchema<string> {
  const range = `text of at most ${maxLength} characters`;
  return v.pipe(v.string(range), v.maxLength(maxLength, range));
}

/** A whole number from `min` to `max`. */
export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  const range = `a whole number from ${min} to ${max}`;
  return v.pipe(v.number(range), v.integer(range), v.minValue(min, range), v.maxValue(max, range));
}

/** A moment in milliseconds since the epoch, up to the last that a `Date` can hold. */
export const moment: v.GenericSchema<number> = wholeNumber(0, 8.64e15);

const DAY_SHAPE = 'a date such as 2027-03-14';

/** The UTC date of a daily run. */
export const isoDay: v.GenericSchema<string> = v.pipe(v.string(DAY_SHAPE), v.isoDate(DAY_SHAPE));

/** Where a server of shared scores is. */
export const serverAddress: v.GenericSchema<string> = key(1, 2000);

/** The records that the schema accepts, as it reads them. */
export function valid<Value>(schema: v.GenericSchema<Value>, records: readonly unknown[]): Value[] {
  return records.flatMap((record) => {
    const result = v.safeParse(schema, record);
    return result.success ? [result.output] : [];
  });
}

/** Returns the value if the schema accepts it. Otherwise throws, naming the field and its range. */
export function check<Value>(field: string, schema: v.GenericSchema<Value>, value: unknown): Value {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const shown = typeof value === 'string' ? JSON.stringify(value) : result.issues[0].received;
  const given = typeof value === 'number' ? String(value) : shortened(shown);
  throw new StorageError(
    'invalid',
    `"${field}" must be ${result.issues[0].message}, not ${given}.`,
  );
}

function shortened(whole: string): string {
  const start = /^.{40}(?=.)/su.exec(whole);
  return start ? `${start[0]}…` : whole;
}

const anyObject = v.object({}, 'an object');

/** Throws unless the value is an object, whose fields can then be checked. */
export function checkObject(field: string, value: unknown): void {
  check(field, anyObject, value);
}

/** Checks an object's fields one by one, and returns those fields alone. */
export function checkRecord<Value>(
  what: string,
  fields: { [Name in keyof Value]-?: v.GenericSchema<Value[Name]> },
  value: unknown,
): Value {
  checkObject(what, value);
  const record: Record<string, unknown> = {};
  for (const [name, schema] of Object.entries<v.GenericSchema>(fields)) {
    const checked = check(name, schema, (value as Record<string, unknown>)[name]);
    if (checked !== undefined) record[name] = checked;
  }
  return record as Value;
}
