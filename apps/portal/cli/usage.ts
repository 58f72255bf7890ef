import { parseArgs } from 'node:util';

const DEFAULT_HOST = '127.0.0.1';
const DEFAULT_PORT = '4173';
const MAX_PORT = 65_535;

export const HELP = `Usage: lilypad-arcade [screen] [options]

Serves Lilypad Arcade and prints its address.

Commands:
  screen          Ask for a custom Arkanoid screen first, and print the link to it

Options:
  --port NUMBER   The port to listen on; 0 takes any free one (default ${DEFAULT_PORT})
  --host ADDRESS  The address to listen on; 0.0.0.0 lets other devices in (default ${DEFAULT_HOST})
  -h, --help      Show this help
  -v, --version   Show the version`;

/** A failure that the user can put right. It is printed without a stack. */
export class UsageError extends Error {}

export interface Invocation {
  host: string;
  port: number;
  /** Whether to ask for a custom screen. */
  screen: boolean;
  help: boolean;
  version: boolean;
}

export function readArguments(args: string[]): Invocation {
  try {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        host: { type: 'string', default: DEFAULT_HOST },
        port: { type: 'string', default: DEFAULT_PORT },
        help: { type: 'boolean', short: 'h', default: false },
        version: { type: 'boolean', short: 'v', default: false },
      },
    });
    const command = positionals.join(' ');
    if (command !== '' && command !== 'screen')
      throw new Error(`Unknown command "${command}". The only command is "screen".`);
    if (!/^\d+$/.test(values.port) || Number(values.port) > MAX_PORT) {
      throw new Error(`--port must be a whole number from 0 to ${MAX_PORT}, not "${values.port}".`);
    }
    // Node takes an empty host to mean every address.
    if (values.host.trim() === '') throw new Error('--host must not be empty.');
    return { ...values, port: Number(values.port), screen: command === 'screen' };
  } catch (error) {
    throw new UsageError(`${(error as Error).message}\nTry lilypad-arcade --help.`);
  }
}
