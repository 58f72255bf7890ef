import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** A new user's environment: without what pnpm tells its scripts about this workspace. */
export const userEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|command|execpath|config_user_agent)|pnpm_|NODE_PATH|FORCE_COLOR|LILYPAD_)/i.test(
        name,
      ),
  ),
);

export const emptyFolder = () => mkdtempSync(join(tmpdir(), 'lilypad-'));

export function writeFiles(folder: string, files: Record<string, string>) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

/** Runs a program to its end, and gives its output. If it fails, the error has that output. */
export function run(cwd: string, command: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    cwd,
    env: userEnvironment,
    encoding: 'utf8',
  });
  if (status !== 0)
    throw new Error(`${command} ${args.join(' ')} failed:\n${stdout}${stderr}`, { cause: error });
  return stdout;
}

/** An environment whose data folder, on any system, is inside `home` and not the real user's. */
const livingIn = (home: string) => ({
  ...userEnvironment,
  HOME: home,
  XDG_DATA_HOME: home,
  LOCALAPPDATA: home,
});

/** Runs the arcade's command to its end, with an empty data folder. */
export function callCommand(program: string, args: string[], input = '', env = {}) {
  const home = emptyFolder();
  const result = spawnSync(process.execPath, [program, ...args], {
    input,
    env: { ...livingIn(home), ...env },
    encoding: 'utf8',
    timeout: 20_000,
  });
  rmSync(home, { recursive: true });
  return result;
}

/**
 * Starts the arcade's command with an empty data folder, and waits for the address that it prints.
 * `stop` gives its exit code and signal.
 */
export async function startServing(program: string, args: string[], input = '', env = {}) {
  const home = emptyFolder();
  const child = spawn(process.execPath, [program, ...args], { env: { ...livingIn(home), ...env } });
  const closed = once(child, 'close').finally(() => rmSync(home, { recursive: true }));
  child.stdin.end(input);
  let output = '';
  const address = await new Promise<string>((resolve, reject) => {
    const collect = (chunk: Buffer) => {
      const printed = /(http:\S+)\s/.exec((output += chunk.toString()));
      if (printed) resolve(printed[1]);
    };
    child.stdout.on('data', collect);
    child.stderr.on('data', collect);
    child.on('close', () => reject(new Error(`The command ended:\n${output}`)));
  });
  return {
    address,
    home,
    /** All that it has printed so far. */
    get output() {
      return output;
    },
    stop: (signal: NodeJS.Signals = 'SIGTERM') => (child.kill(signal), closed),
  };
}
