import { afterEach, describe, expect, test, vi } from 'vitest';
import { IDLE } from './index.js';
import { tally, type Tally } from './tally.fixture.js';
import { ruleChecks } from './testing.js';

const checkOf = (changes: Partial<Tally>, setup = {}) =>
  ruleChecks({ ...tally, ...changes }, { ticks: 20, ...setup }).find(([name]) =>
    name.includes('inexact'),
  )![1];
/** The call is made by a helper, and its result is dropped. */
const checkCalling = (helper: () => unknown) => checkOf({ step: () => void helper() });

afterEach(() => void vi.useRealTimers());

const INEXACT =
  `acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot log log10 log1p
  log2 pow sin sinh tan tanh`.split(/\s+/);

test.each(INEXACT)('Math.%s is named', (name) => {
  expect(checkCalling(() => Reflect.get(Math, name)(1, 1))).toThrow(`use Math.${name} in step.`);
});

describe.each(['real', 'fake'])('with %s timers', (timers) => {
  const globals = () =>
    [globalThis, Math, Date, performance, crypto, console, process.hrtime].map((owner) =>
      Object.entries(Object.getOwnPropertyDescriptors(owner)).filter(
        ([, { value }]) => typeof value === 'function',
      ),
    );

  test.each([
    ['Math.sin', () => Math.sin(1), 'Use sin from @lilypad-arcade/geometry'],
    ['Math.random', () => Math.random(), 'Use the `random`'],
    ['crypto.randomUUID', () => crypto.randomUUID(), 'Use the `random`'],
    ['crypto.getRandomValues', () => crypto.getRandomValues(new Uint8Array(1)), 'Use the `random`'],
    ['Date.now', () => Date.now(), 'Count ticks'],
    ['new Date()', () => new Date(), 'Count ticks'],
    ['Date', () => Date(), 'Count ticks'],
    ['performance.now', () => performance.now(), 'Count ticks'],
    ['process.hrtime.bigint', () => process.hrtime.bigint(), 'Count ticks'],
    ['setTimeout', () => clearTimeout(setTimeout(() => {})), 'Count ticks'],
  ])('%s is named, with what to use, and the globals are put back', (name, call, advice) => {
    if (timers === 'fake') vi.useFakeTimers();
    const before = globals();
    expect(checkCalling(call)).toThrow(`The rules of tally use ${name} in step.`);
    expect(checkCalling(call)).toThrow(advice);
    expect(globals()).toEqual(before);
  });

  test('an error of the rules comes through, and the globals are put back', () => {
    if (timers === 'fake') vi.useFakeTimers();
    const before = globals();
    expect(checkCalling(() => JSON.parse('{'))).toThrow(SyntaxError);
    expect(globals()).toEqual(before);
  });
});

test.each(['create', 'resize', 'status', 'migrate'] as const)('%s is watched too', (method) => {
  const wobble = () => Math.cos(1);
  const original = tally[method] as ((...given: unknown[]) => unknown) | undefined;
  const faulty = (...given: unknown[]) => (wobble(), original?.(...given));
  expect(checkOf({ version: 2, [method]: faulty }, { ticks: 1 })).toThrow(`Math.cos in ${method}.`);
});

test('a migrate that cannot read the present state is no fault', () => {
  expect(checkOf({ version: 2, migrate: () => JSON.parse('{') })).not.toThrow();
});

test('a catch hides nothing, and the stack leads to the call', () => {
  function guarded() {
    try {
      const { exp } = Math;
      return exp(1);
    } catch {
      return 0;
    }
  }
  expect(checkCalling(guarded)).toThrow(
    expect.objectContaining({ stack: expect.stringMatching(/Math\.exp[^]*at guarded/) }),
  );
});

test('a power, or a call that play never reaches, is found in the text of a method', () => {
  expect(checkOf({ step: (state) => void (state.total **= 2) })).toThrow('use ** in step.');
  const step: Tally['step'] = (state, _, { tick }) => {
    if (tick > 1e6) state.total = Math.log(tick);
  };
  expect(checkOf({ step })).toThrow('use Math.log in step.');
});

test('exact maths, a fixed date, and words in strings and comments pass', () => {
  const step: Tally['step'] = (state) => {
    /** Not Math.sin, nor 2 ** 3. */
    state.total = Math.floor(Math.sqrt(Math.PI)) + new Date(0).getTime() + Number(2n ** 3n);
    state.total += `** Math.random's "Date.now"`.length;
  };
  expect(checkOf({ step })).not.toThrow();
});

test('a bot may call anything, and so may the console', () => {
  const createBot = () => () => (Math.sin(Math.random() * Date.now()), IDLE);
  const log = vi.spyOn(console, 'log').mockImplementation(() => void Date.now());
  expect(checkOf({ step: () => console.log('step') }, { createBot })).not.toThrow();
  log.mockRestore();
});

test.each([
  ['const { floor, sin: sine } = Math;', 'Math.sin'],
  ['const { now } = Date;', 'Date.now'],
  ['const TABLE = [0, 1].map(Math.cos);', 'Math.cos'],
  ['const SALT = Math.random();', 'Math.random'],
  ['const ease = (x: number) => x ** 0.1;', '**'],
])('in the sources, %s is named with its file', (text, call) => {
  expect(checkOf({}, { sources: { './ease.ts': text } })).toThrow(`use ${call} in ./ease.ts.`);
});

test('exact maths, comments and strings in the sources pass', () => {
  const text = `/** Not Math.sin. */ const { floor, sqrt } = Math; const { sin } = geometry; '**';`;
  expect(checkOf({}, { sources: { './ease.ts': text } })).not.toThrow();
});
