import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createRun } from '@lilypad-arcade/engine';
import { createBot } from '@lilypad-arcade/frogger-simple/bot';
import { rules } from '@lilypad-arcade/frogger-simple/rules';
import { build } from 'vite';
import { beforeAll } from 'vitest';
import { afterFile, newKey } from '../../../packages/server/src/server.fixture.js';

export { emptyLocation, open, POSTGRES } from '../../../packages/server/src/server.fixture.js';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const installed = mkdtempSync(join(tmpdir(), 'lilypad-command-'));
afterFile(() => rmSync(installed, { recursive: true }));

export const emptyFolder = () => mkdtempSync(join(installed, 'folder-'));

// The real bundle, beside a site of one page.
beforeAll(async () => {
  writeFileSync(join(installed, 'package.json'), '{ "type": "module" }');
  symlinkSync(here('../../../node_modules'), join(installed, 'node_modules'), 'junction');
  mkdirSync(join(installed, 'dist'));
  writeFileSync(join(installed, 'dist/index.html'), '<meta charset="utf-8">');
  await build({
    root: here('..'),
    configFile: here('vite.config.ts'),
    logLevel: 'error',
    build: { outDir: join(installed, 'dist-cli') },
  });
});

/** Starts the command for a user whose home, and so whose data folder, is not the real one. */
function launch(args: string[], { home = emptyFolder(), env = {} } = {}) {
  const child = spawn(process.execPath, [join(installed, 'dist-cli/main.js'), ...args], {
    cwd: home,
    env: { HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home, ...env },
  });
  const printed = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (printed.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (printed.stderr += text));
  const ended = once(child, 'close').then(([status, signal]) => ({ status, signal, ...printed }));
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => (child.kill(signal), ended);
  afterFile(() => stop('SIGKILL'));
  return { child, printed, ended, stop };
}

export const call = (...args: Parameters<typeof launch>) => launch(...args).ended;

export async function start(args: string[], setup?: Parameters<typeof launch>[1]) {
  const { child, printed, ended, stop } = launch(['--port', '0', ...args], setup);
  await Promise.race([once(child.stdout, 'data'), ended]);
  const address = /http:\S+/.exec(printed.stdout)?.[0];
  if (!address) throw new Error(`The command ended:\n${printed.stderr}`);

  async function send(path: string, init?: RequestInit) {
    const answer = await fetch(`${address}api/${path}`, init);
    return { status: answer.status, body: await answer.json() };
  }
  const get = async (path: string, key?: string) =>
    (await send(path, { headers: key ? { authorization: `Bearer ${key}` } : {} })).body;
  const post = ({ key, ...run }: Post, headers = {}) =>
    send('runs', {
      method: 'POST',
      headers: { authorization: `Bearer ${key}`, ...headers },
      body: JSON.stringify(run),
    });
  return { address, printed, stop, send, get, post };
}

export const TABLE = 'tables/frogger-simple/standard?limit=100';

/** A new player's run of a few seconds. */
export function newPost(seed: number, name = `Player ${seed}`) {
  const [run, bot] = [createRun(rules, { seed }), createBot()];
  while (run.tick < 200 + seed && run.status.outcome === 'playing') run.step(bot(run.state));
  return { key: newKey(), name, record: run.record()! };
}
export type Post = ReturnType<typeof newPost>;
