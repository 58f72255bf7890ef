import { fitName, MAX_NAME_CODE_UNITS, UNNAMED, utcDay } from '@lilypad-arcade/runs';
import { Refusal } from './refusal.js';

/** What would steer a terminal, reorder the text around it, or not survive a database. */
const NOT_TEXT = /[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isText(value: unknown, maxLength: number): value is string {
  return typeof value === 'string' && value.length <= maxLength && value.search(NOT_TEXT) < 0;
}

/** Whether this could be the id of an entry. */
export function isId(value: unknown): value is string {
  return typeof value === 'string' && /^[\w-]{1,64}$/.test(value);
}

export function isDay(value: unknown): value is string {
  if (typeof value !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(value)) return false;
  const ms = Date.parse(value);
  return !Number.isNaN(ms) && utcDay(ms) === value;
}

export function readDay(value: unknown): string | undefined {
  if (value === undefined || value === null || value === '') return undefined;
  if (isDay(value)) return value;
  throw new Refusal('bad-day', '"day" must be a date, as in 2027-03-14.');
}

/** A name as it is stored. Stray characters are dropped, since refusing them would cost a run. */
export function readName(value: unknown): string {
  if (typeof value === 'string' && value.length <= MAX_NAME_CODE_UNITS) {
    const name = value.replace(NOT_TEXT, '').trim();
    if (fitName(name) === name) return name || UNNAMED;
  }
  throw new Refusal('bad-name', '"name" must be text of up to 20 characters.');
}

export function readJsonObject(body: Uint8Array): Record<string, unknown> {
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder().decode(body));
  } catch {
    throw new Refusal('bad-request', 'The body is not JSON.');
  }
  if (isObject(value)) return value;
  throw new Refusal('bad-request', 'The body must be a JSON object.');
}
