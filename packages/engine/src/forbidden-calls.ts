/** A function that rules may not call, since it would answer differently in a replay. */
export interface ForbiddenCall {
  /** Its path from the global object, such as `Math.sin`. */
  name: string;
  /** Why not, and what to use instead. */
  advice: string;
}

const EXACT_MATH =
  'abs ceil clz32 f16round floor fround imul max min round sign sqrt sumPrecise trunc';
const RANDOMNESS = 'Math.random crypto.getRandomValues crypto.randomUUID';
const CLOCKS = `Date.now Date performance.now process.hrtime.bigint process.hrtime process.uptime
  Temporal.Now.instant Temporal.Now.plainDateISO Temporal.Now.plainDateTimeISO
  Temporal.Now.plainTimeISO Temporal.Now.zonedDateTimeISO
  setTimeout setInterval requestAnimationFrame`;

const fromGeometry = (what: string): string => `Use ${what} from @lilypad-arcade/geometry.`;
const REPLACEMENTS: Record<string, string> = {
  sin: fromGeometry('sin'),
  cos: fromGeometry('cos'),
  tan: fromGeometry('sin(x) / cos(x)'),
  asin: fromGeometry('atan2(x, Math.sqrt(1 - x * x)), with atan2'),
  acos: fromGeometry('atan2(Math.sqrt(1 - x * x), x), with atan2'),
  atan: fromGeometry('atan'),
  atan2: fromGeometry('atan2'),
  hypot: fromGeometry('length or distance'),
  pow: 'Multiply instead, or use Math.sqrt.',
};

/** What to say of an inexact member of `Math`. */
export function adviceOnMath(member: string): string {
  const instead =
    REPLACEMENTS[member] ?? 'Use + - * / and Math.sqrt, or a table of written numbers.';
  return `Its result differs between browsers, so replays would drift. ${instead}`;
}

/** Randomness, clocks, and every function of `Math` that is not known to be exact. */
export function forbiddenCalls(): ForbiddenCall[] {
  const each = (names: string, advice: string): ForbiddenCall[] =>
    names.split(/\s+/).map((name) => ({ name, advice }));
  const known = [...EXACT_MATH.split(' '), 'random'];
  // oxlint-disable lilypad/exact-arithmetic -- These are listed, not called.
  const inexact = Object.getOwnPropertyNames(Math).filter(
    (member) => typeof Reflect.get(Math, member) === 'function' && !known.includes(member),
  );
  // oxlint-enable lilypad/exact-arithmetic
  return [
    ...inexact.map((member) => ({ name: `Math.${member}`, advice: adviceOnMath(member) })),
    ...each(
      RANDOMNESS,
      'A replay would get other numbers. Use the `random` that create and step are given.',
    ),
    ...each(
      CLOCKS,
      'A replay runs at another time and speed. Count ticks: step is given `tick`, 60 to a second.',
    ),
  ];
}
