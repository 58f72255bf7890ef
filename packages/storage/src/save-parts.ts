import * as v from 'valibot';
import { randomId } from './random-id.js';

// A record's commands only grow at the end. They are stored as a chain of parts that never change,
// and a short rest beside the snapshot, so a save writes as little after an hour as after a minute.

const PART_LENGTH = 2048;

export interface Part {
  run: string;
  id: string;
  previous?: string;
  text: string;
}

const withCommands = v.looseObject({ commands: v.string() });
const partSchema = v.object({
  run: v.string(),
  id: v.string(),
  previous: v.optional(v.string()),
  text: v.string(),
});

/** Cuts a record into parts and a rest. The first `reused` parts are among those already stored. */
export function splitRecord(
  run: string,
  record: unknown,
  stored: readonly Part[],
): { chain: Part[]; reused: number; rest: unknown } {
  if (!v.is(withCommands, record)) return { chain: [], reused: 0, rest: record };
  const chain: Part[] = [];
  let reused = 0;
  let end = 0;
  while (end + PART_LENGTH <= record.commands.length) {
    const text = record.commands.slice(end, (end += PART_LENGTH));
    const known = reused === chain.length && stored[reused]?.text === text && stored[reused];
    if (known) reused++;
    chain.push(known || { run, id: randomId(), previous: chain.at(-1)?.id, text });
  }
  return { chain, reused, rest: { ...record, commands: record.commands.slice(end) } };
}

/** Puts a record together again. There is none if a part is missing. */
export function joinRecord(
  rest: unknown,
  lastPart: string,
  stored: readonly unknown[],
): { chain: Part[]; record: unknown } | undefined {
  const parts = new Map(
    stored.filter((part) => v.is(partSchema, part)).map((part) => [part.id, part]),
  );
  const chain: Part[] = [];
  for (let id: string | undefined = lastPart; id !== undefined; id = chain[0]?.previous) {
    const part = parts.get(id);
    if (!part) return undefined;
    parts.delete(id);
    chain.unshift(part);
  }
  if (!v.is(withCommands, rest)) return undefined;
  const commands = chain.map(({ text }) => text).join('') + rest.commands;
  return { chain, record: { ...rest, commands } };
}
