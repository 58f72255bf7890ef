import { adviceOnMath, forbiddenCalls } from './forbidden-calls.js';
import { intercept } from './intercept.js';
import type { Rules } from './rules.js';

const METHODS = ['create', 'step', 'resize', 'status', 'migrate'] as const;
type Method = (typeof METHODS)[number];
type AnyRules = Pick<Rules, 'id'> & { [Name in Method]?: (...given: never[]) => unknown };

const COMMENTS_AND_STRINGS = /\/\/.*|\/\*[^]*?\*\/|(["'`])(?:\\[^]|(?!\1)[^\\])*\1/g;
const DESTRUCTURING = /\{([^{}]*)\}\s*=\s*(\w+)/g;
/** A power of a BigInt is exact. */
const POWER = /(?<!\b\d+n\s*)\*\*/;

/**
 * Lets `play` use the rules, then throws if they made a forbidden call. The call itself goes through,
 * so no `catch` in the rules can hide it. Other code, such as a bot, may call what it likes.
 */
export function watchRules<Watched extends AnyRules>(
  rules: Watched,
  play: (watched: Watched) => void,
): void {
  let running: Method | undefined;
  let fault: Error | undefined;

  function during(method: Method | undefined, call: () => unknown): unknown {
    const outer = running;
    running = method;
    try {
      return call();
    } finally {
      running = outer;
    }
  }

  const watched = Object.create(rules) as Watched;
  for (const method of METHODS) {
    const original = rules[method];
    if (!original) continue;
    const value = (...given: never[]): unknown =>
      during(method, () => original.apply(rules, given));
    Object.defineProperty(watched, method, { value });
  }

  const undos = [
    ...forbiddenCalls().map(({ name, advice }) =>
      intercept(name, (proceed, given) => {
        // `new Date(0)` reads no clock.
        if (running && !given?.length) {
          // Made here, so that its stack shows the line of the rules.
          fault ??= faultOf(rules, running, given ? `new ${name}()` : name, advice);
        }
        return proceed();
      }),
    ),
    // A test runner reads the clock to date what the rules print.
    ...['log', 'info', 'debug', 'warn', 'error', 'table', 'trace', 'dir'].map((name) =>
      intercept(`console.${name}`, (proceed) => during(undefined, proceed)),
    ),
  ];
  try {
    play(watched);
  } catch (error) {
    throw fault ?? error;
  } finally {
    for (const undo of undos.reverse()) undo();
  }
  if (fault) throw fault;
}

/**
 * Throws if the text of a method, or of one of `sources`, has `**`, which cannot be watched, or a
 * forbidden call that play may never reach or that was made as a module loaded.
 */
export function readRules(rules: AnyRules, sources: Readonly<Record<string, unknown>> = {}): void {
  const methods = METHODS.map((method) => [method, String(rules[method] ?? '')] as const);
  for (const [place, text] of [...methods, ...Object.entries(sources)]) {
    if (typeof text !== 'string') throw new TypeError(`The source ${place} must be text.`);
    const code = text.replace(COMMENTS_AND_STRINGS, ' ');
    if (POWER.test(code)) throw faultOf(rules, place, '**', adviceOnMath('pow'));
    const paths = [
      ...(code.match(/[\w$.]+/g) ?? []),
      ...[...code.matchAll(DESTRUCTURING)].flatMap(([, members = '', owner]) =>
        members.split(',').map((member) => `${owner}.${/\w+/.exec(member)?.[0]}`),
      ),
    ];
    // A bare name, such as `Date`, has harmless uses.
    const call = forbiddenCalls().find(({ name }) => name.includes('.') && paths.includes(name));
    if (call) throw faultOf(rules, place, call.name, call.advice);
  }
}

function faultOf({ id }: AnyRules, place: string, call: string, advice: string): Error {
  return new Error(`The rules of ${id} use ${call} in ${place}. ${advice}`);
}
