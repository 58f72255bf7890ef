import { checkEntry } from '../database/importing.js';
import type { StoredEntry } from '../database/entry.js';
import { isObject } from '../fields.js';
import { printable } from './printable.js';
import { reasonOf } from './transfer-error.js';

// An export is JSON Lines: a header, one line for each entry, and a count that shows it to be whole.

const HEADER = { format: 'lilypad-arcade-entries', version: 1 };
const NOT_AN_EXPORT = 'It is not an export of entries.';

/** The lines of an export. */
export async function* encodeEntries(entries: AsyncIterable<StoredEntry>): AsyncGenerator<string> {
  const lineOf = (value: object): string => `${printable(JSON.stringify(value))}\n`;
  let count = 0;
  yield lineOf(HEADER);
  for await (const entry of entries) {
    count++;
    yield lineOf(entry);
  }
  yield lineOf({ count });
}

/** The entries of an export. It throws at the first fault, which may be at the very end. */
export async function* decodeEntries(lines: AsyncIterable<string>): AsyncGenerator<StoredEntry> {
  let part: 'header' | 'entries' | 'end' = 'header';
  let [number, count] = [0, 0];
  for await (const line of lines) {
    number++;
    if (line.trim() === '') continue;
    const value = parse(line);
    if (part === 'header') {
      checkHeader(value);
      part = 'entries';
    } else if (part === 'end') {
      throw new Error(`Line ${number} comes after the count that ends an export.`);
    } else if (!value) {
      throw new Error(`Line ${number} is not a JSON object: it is damaged or cut off.`);
    } else if ('count' in value) {
      if (value.count !== count) {
        throw new Error(`The "count" on line ${number} is not ${count}, the number of entries.`);
      }
      part = 'end';
    } else {
      count++;
      yield entryOn(number, value);
    }
  }
  if (part === 'header') throw new Error('It is empty.');
  if (part === 'entries') throw new Error(`It is cut off after line ${number}.`);
}

function parse(line: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(line);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function checkHeader(header: Record<string, unknown> | undefined): void {
  if (header?.format !== HEADER.format) {
    throw new Error(`${NOT_AN_EXPORT} One begins with the line ${JSON.stringify(HEADER)}.`);
  }
  if (header.version !== HEADER.version) {
    throw new Error(`Its "version" is not ${HEADER.version}, the only one that this server reads.`);
  }
}

function entryOn(line: number, value: unknown): StoredEntry {
  try {
    checkEntry(value);
    return value as StoredEntry;
  } catch (cause) {
    throw new Error(`Line ${line}: ${reasonOf(cause)}`, { cause });
  }
}
