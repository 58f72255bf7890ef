import { createContext, runInContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const LONG_RUN = process.env.FUZZ_RUNS !== undefined;
const RUNS = Number(process.env.FUZZ_RUNS ?? 200);
const SEED = Number(process.env.FUZZ_SEED ?? 1);

/** Quadratic work on the shortest takes many seconds. The others straddle the limit of 1 MB. */
const LENGTHS = LONG_RUN ? [100_000, 999_000, 3_000_000] : [100_000];
/** Processor time, which other programs on the machine do not add to. */
const MAX_CPU_MS = LONG_RUN ? 10_000 : 1000;
/** Only this can interrupt a regular expression or a loop that does not end. */
const HANG_MS = 60_000;
const MAX_MEGABYTES = LONG_RUN ? 2000 : 1000;

const UNITS = [' ', '\t', '\n', '0', 'R', '.', '-', '%', '&', '?', '[', '"', '\u0315\u0300'];
const DEEP = JSON.parse('['.repeat(20_000) + ']'.repeat(20_000));
const ODD_VALUES = [
  undefined,
  null,
  true,
  -1,
  0.5,
  1e9,
  2 ** 53 - 1,
  1e308,
  '',
  [],
  { toString: 1 },
  DEEP,
];

interface Parser<Input> {
  read(input: Input): unknown;
  /** The names of the errors that it documents. */
  errors?: string[];
}

/** Tests that each input is read, or refused with a documented error, in little time and memory. */
export function fuzz<Input>(name: string, inputs: () => Iterable<Input>, parser: Parser<Input>) {
  test(`${name}: any input is read or refused, within limits`, { timeout: 0 }, async () => {
    const context = createContext();
    let count = 0;
    for (const input of inputs()) {
      const about = `input ${++count} of seed ${SEED}`;
      const before = process.cpuUsage();
      try {
        context.read = () => parser.read(input);
        await runInContext('read()', context, { timeout: HANG_MS });
      } catch (cause) {
        if (!parser.errors?.includes((cause as Error).name)) throw new Error(about, { cause });
      }
      const { user, system } = process.cpuUsage(before);
      expect((user + system) / 1000, `milliseconds for ${about}`).toBeLessThan(MAX_CPU_MS);
      const megabytes = process.resourceUsage().maxRSS / 1000;
      expect(megabytes, `megabytes after ${about}`).toBeLessThan(MAX_MEGABYTES);
    }
    expect(count).toBeGreaterThan(0);
  });
}

/** A valid text with a long run of one character after each of its words, and with random edits. */
export function* textsLike(sample: string, units: string[] = []): Generator<string> {
  const words = sample.match(/\w+|\W/g)!;
  for (const length of LENGTHS) {
    for (const unit of [...UNITS, ...units]) {
      const run = unit.repeat(length / unit.length);
      for (let count = 0; count <= words.length; count++) {
        const start = words.slice(0, count).join('');
        const rest = sample.slice(start.length);
        // A pattern backtracks most when it fails just after the run.
        yield `${start}${run}x${rest}`;
        if (LONG_RUN) yield* [start + run + rest, `${start}${run}x`];
      }
    }
  }
  yield* editsOf(sample, [...UNITS, ...units, ...words]);
}

/** A valid text with a few random pieces put in or taken out. */
export function* editsOf(sample: string, pieces: string[] = UNITS): Generator<string> {
  const piece = fc.oneof(
    fc.constantFrom('', ...pieces),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const edit = fc.tuple(fc.nat(sample.length), fc.nat(3), piece, fc.constantFrom(1, 1, 2, 41));
  for (const edits of fc.sample(fc.array(edit, { maxLength: 4 }), { seed: SEED, numRuns: RUNS })) {
    yield edits.reduce(
      (text, [at, cut, added, times]) =>
        text.slice(0, at) + added.repeat(times) + text.slice(at + cut),
      sample,
    );
  }
}

/** Valid JSON data with each part in turn replaced by odd and huge values, and then by random ones. */
export function* valuesLike<Value>(sample: Value): Generator<Value> {
  const paths = pathsIn(sample);
  const huge = LENGTHS.flatMap((length) => ['a'.repeat(length), Array(length).fill(0)]);
  for (const path of paths) {
    for (const value of [...ODD_VALUES, ...huge]) yield replaced(sample, path, value);
  }
  const change = fc.tuple(fc.constantFrom(...paths), fc.oneof(fc.nat(), fc.jsonValue()));
  for (const [path, value] of fc.sample(change, { seed: SEED, numRuns: RUNS })) {
    yield replaced(sample, path, value);
  }
}

/** The first item of a list stands for the rest. */
function pathsIn(value: unknown): string[][] {
  const parts = Object.entries(Array.isArray(value) ? value.slice(0, 1) : Object(value));
  if (typeof value !== 'object') return [[]];
  return [[], ...parts.flatMap(([key, part]) => pathsIn(part).map((path) => [key, ...path]))];
}

function replaced<Value>(whole: Value, [key, ...rest]: string[], value: unknown): Value {
  if (key === undefined) return value as Value;
  const part = replaced((whole as Record<string, unknown>)[key], rest, value);
  return Object.assign(Array.isArray(whole) ? [...whole] : { ...whole }, { [key]: part }) as Value;
}
