import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { hashText } from '@lilypad-arcade/engine';
import { checkLength, ReplayError } from './replay-error.js';
import { checkSharedRun, type SharedRun } from './shared-run.js';

// The text is VERSION, then `HEADING.COMMANDS`, then CHECK. Chat takes marks for formatting or for the
// end of a link, so each is written as `Z` and a digit, which leaves only letters and digits.

/** The longest whole link that chat programs are sure to carry. A longer run is shared as a file. */
export const MAX_LINK_LENGTH = 2000;

const VERSION = '1';
const MARKS = 'Z-_.~';
const CHECK_LENGTH = 7;
const MAX_TEXT_LENGTH = 1_000_000;

const checkOf = (text: string): string => hashText(text).toString(36).padStart(CHECK_LENGTH, '0');

/** A run as letters and digits, for a link. It throws a `ReplayError` if they would be over 1,000,000. */
export function packRun(run: SharedRun): string {
  const { name, record, day } = checkSharedRun(run);
  const { game, rulesVersion, seed, options, ticks, commands } = record;
  if (/[^\w.~-]/.test(commands)) {
    throw new ReplayError('damaged', 'This replay is damaged: its commands are altered.');
  }
  const fields = [name, game, rulesVersion, seed, options, ticks, ...(day ? [day] : [])];
  const heading = toBase64url(new TextEncoder().encode(JSON.stringify(fields)));
  const body = `${heading}.${commands}`.replace(/[Z_.~-]/g, (mark) => `Z${MARKS.indexOf(mark)}`);
  const text = VERSION + body;
  checkLength(text.length + CHECK_LENGTH, MAX_TEXT_LENGTH, 'characters');
  return text + checkOf(text);
}

/** Reads what `packRun` made. Text that is cut off or altered throws a `ReplayError`. */
export function unpackRun(packed: string): SharedRun {
  if (typeof packed !== 'string') throw damaged();
  checkLength(packed.length, MAX_TEXT_LENGTH, 'characters');
  const text = packed.slice(0, -CHECK_LENGTH);
  if (!text || packed.slice(-CHECK_LENGTH) !== checkOf(text)) throw damaged();
  if (!text.startsWith(VERSION)) {
    throw new ReplayError('too-new', 'This replay comes from a newer version of the arcade.');
  }
  const body = text.slice(1).replace(/Z([0-4])/g, (_, digit) => MARKS.charAt(Number(digit)));
  const [heading = ''] = body.split('.', 1);
  const [name, game, rulesVersion, seed, options, ticks, day] = readHeading(heading);
  const commands = body.slice(heading.length + 1);
  const record = { format: 1, game, rulesVersion, seed, options, ticks, commands };
  return checkSharedRun({ name, record, day });
}

function readHeading(heading: string): unknown[] {
  try {
    return [...(JSON.parse(new TextDecoder().decode(fromBase64url(heading))) as unknown[])];
  } catch (cause) {
    throw damaged({ cause });
  }
}

function damaged(options?: ErrorOptions): ReplayError {
  return new ReplayError('damaged', 'This replay is damaged: it is cut off or altered.', options);
}
