import { parseArgs } from 'node:util';
import type { EntrySearch } from '@lilypad-arcade/server';
import { parseOrigin } from '@lilypad-arcade/server/origin';
import { hidePassword } from './location.js';
import { DATABASE_VARIABLE, DEFAULTS, UsageError } from './usage.js';

const MAX_PORT = 65_535;
const MAX_PROXIES = 9;
const MAX_LIMIT = 1_000_000;

const TEXT = { type: 'string' } as const;
const SERVING_OPTIONS = {
  host: TEXT,
  port: TEXT,
  'no-shared-scores': { type: 'boolean' },
  'allow-origin': { type: 'string', multiple: true },
  'trust-proxy': TEXT,
} as const;
/** What each command takes, besides `--database`. */
const OPTIONS = {
  serve: SERVING_OPTIONS,
  screen: SERVING_OPTIONS,
  list: { game: TEXT, mode: TEXT, day: TEXT, name: TEXT, limit: TEXT },
  remove: { player: { type: 'boolean' } },
  export: {},
  import: {},
} as const;
const PARSING = {
  allowPositionals: true,
  options: {
    ...OPTIONS.serve,
    ...OPTIONS.list,
    ...OPTIONS.remove,
    database: TEXT,
    help: { type: 'boolean', short: 'h' },
    version: { type: 'boolean', short: 'v' },
  },
} as const;

type Command = keyof typeof OPTIONS;
type Values = ReturnType<typeof parseArgs<typeof PARSING>>['values'];

interface OnDatabase {
  /** The database that the user named, if any. */
  database?: string;
}

export interface Serving extends OnDatabase {
  command: 'serve' | 'screen';
  host: string;
  port: number;
  sharedScores: boolean;
  allowedOrigins: string[];
  /** How many trusted proxies stand in front. */
  proxies: number;
}

export type Operation = OnDatabase &
  (
    | { command: 'list'; search: EntrySearch }
    | { command: 'remove'; ids: string[]; wholePlayer: boolean }
    | { command: 'export' | 'import'; file: string }
  );

export type Invocation = { command: 'help' | 'version' } | Serving | Operation;

export function readArguments(args: string[], env: NodeJS.ProcessEnv): Invocation {
  try {
    const { values, positionals } = parseArgs({ args, ...PARSING });
    if (values.help || values.version) return { command: values.help ? 'help' : 'version' };
    const [command = 'serve', ...operands] = positionals;
    if (!isCommand(command)) throw new Error(`Unknown command "${command}".`);
    if (operands.some((operand) => operand.includes('://'))) {
      throw new Error('The address of a database goes after --database.');
    }
    checkOptions(command, values);
    const database = values.database ?? (env[DATABASE_VARIABLE] || undefined);
    return { ...readCommand(command, operands, values), database };
  } catch (error) {
    throw new UsageError(`${hidePassword((error as Error).message)}\nTry lilypad-arcade --help.`);
  }
}

function isCommand(word: string): word is Command {
  return Object.hasOwn(OPTIONS, word);
}

function checkOptions(command: Command, values: Values): void {
  for (const [name, value] of Object.entries(values)) {
    if (name !== 'database' && !(name in OPTIONS[command])) {
      throw new Error(`--${name} is not an option of "${command}".`);
    }
    // Node takes an empty host to mean every address.
    if (String(value).trim() === '') throw new Error(`--${name} must not be empty.`);
  }
  if (values['no-shared-scores'] && values.database) {
    throw new Error('Give --database or --no-shared-scores, not both.');
  }
}

function readCommand(command: Command, operands: string[], values: Values): Serving | Operation {
  if (command === 'remove') {
    if (operands.length === 0) throw new Error('"remove" needs the id of an entry.');
    return { command, ids: operands, wholePlayer: values.player ?? false };
  }
  if (command === 'export' || command === 'import') {
    const [file] = operands;
    if (operands.length === 1 && file && file !== '-') return { command, file };
    throw new Error(`"${command}" needs the name of one file.`);
  }
  if (operands.length > 0) throw new Error(`Unknown command "${command} ${operands.join(' ')}".`);
  if (command === 'list') {
    const { game, mode, day, name, limit = DEFAULTS.limit } = values;
    if (day && !/^\d{4}-\d\d-\d\d$/.test(day)) {
      throw new Error(`--day must be a date such as 2027-03-14, not "${day}".`);
    }
    const search = { game, mode, day, name, limit: readNumber('limit', limit, 1, MAX_LIMIT) };
    return { command, search };
  }
  return {
    command,
    host: values.host ?? DEFAULTS.host,
    port: readNumber('port', values.port ?? DEFAULTS.port, 0, MAX_PORT),
    sharedScores: !values['no-shared-scores'],
    allowedOrigins: (values['allow-origin'] ?? []).map(readOrigin),
    proxies: readNumber('trust-proxy', values['trust-proxy'] ?? '0', 0, MAX_PROXIES),
  };
}

function readNumber(name: string, text: string, min: number, max: number): number {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new Error(`--${name} must be a whole number from ${min} to ${max}, not "${text}".`);
}

function readOrigin(text: string): string {
  const origin = parseOrigin(text);
  if (origin) return origin;
  throw new Error(`--allow-origin takes one site, such as https://example.org, not "${text}".`);
}
