import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** A new user's environment: without what pnpm tells its scripts about this workspace. */
export const userEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|command|execpath|config_user_agent)|pnpm_|NODE_PATH|FORCE_COLOR)/i.test(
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

/** Starts the arcade's command, and waits for the address that it prints. */
export async function startServing(program: string, args: string[], input = '') {
  const child = spawn(process.execPath, [program, ...args], { env: userEnvironment });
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
  return { address, output, stop: () => (child.kill(), once(child, 'close')) };
}
