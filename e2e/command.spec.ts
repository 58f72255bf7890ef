import { cpSync, readdirSync, rmSync } from 'node:fs';
import { rules as arkanoid } from '@lilypad-arcade/arkanoid/rules';
import { createRun, type Rules } from '@lilypad-arcade/engine';
import { rules as froggerClassic } from '@lilypad-arcade/frogger-classic/rules';
import { rules as froggerSimple } from '@lilypad-arcade/frogger-simple/rules';
import { read } from './support/packages.js';
import { callCommand, emptyFolder, run, startServing, writeFiles } from './support/shell.js';
import { ROOT } from './support/site.js';
import { expect, test } from './support/test.js';

const COMMAND = `${ROOT}apps/portal/dist-cli/main.js`;
const SITE = 'apps/portal/dist';
const call = (...args: string[]) => callCommand(COMMAND, args);

test('it serves the portal on loopback, and says so when its port is taken', async ({ page }) => {
  const { address, stop } = await startServing(COMMAND, ['--port', '0']);
  try {
    const { hostname, port } = new URL(address);
    expect(hostname).toBe('127.0.0.1');
    await page.goto(`${address}#/scores`);
    await expect(page.getByRole('heading', { name: 'Arkanoid' })).toBeVisible();
    expect(call('--port', port)).toMatchObject({
      status: 1,
      stderr: `Port ${port} is already in use. Choose another with --port.\n`,
    });
    await page.close();
  } finally {
    await stop();
  }
});

test('every text file goes out compressed, and the offline copy holds no compressed file', async () => {
  const { address, stop } = await startServing(COMMAND, ['--port', '0']);
  try {
    const files = readdirSync(`${ROOT}${SITE}`, { recursive: true, encoding: 'utf8' }).filter(
      (name) => /\.(html|js|svg|webmanifest)$/.test(name),
    );
    expect(files).toEqual(expect.arrayContaining(['index.html', 'sw.js']));
    for (const name of files) {
      for (const encoding of ['br', 'gzip']) {
        const answer = await fetch(address + name, { headers: { 'Accept-Encoding': encoding } });
        expect(answer.headers.get('Content-Encoding'), name).toBe(encoding);
        const [built, tag] = [read(`${SITE}/${name}`), '<meta name="arcade-server" content="./">'];
        const sent = name === 'index.html' ? built.replace('"utf-8">', `$&${tag}`) : built;
        expect(await answer.text(), name).toBe(sent);
      }
    }
    const kept = [...read(`${SITE}/sw.js`).matchAll(/url:"(.*?)"/g)].map(([, name]) => name);
    expect(kept).toContain('index.html');
    expect(kept.filter((name) => /\.(br|gz)$/.test(name))).toEqual([]);
  } finally {
    await stop();
  }
});

test('installed with only its own dependencies, it plays and stores a run of each game', async () => {
  test.setTimeout(600_000);
  const [built, project] = [emptyFolder(), emptyFolder()];
  // Without its scripts, which would build again what is built.
  const manifest = { ...JSON.parse(read('package.json')), scripts: {} };
  writeFiles(built, { 'package.json': JSON.stringify(manifest) });
  for (const path of manifest.files) cpSync(ROOT + path, `${built}/${path}`, { recursive: true });
  writeFiles(project, { 'package.json': '{}' });
  run(project, 'npm', 'install', '--install-links', '--prefer-offline', '--no-audit', built);
  rmSync(built, { recursive: true });

  const program = `${project}/node_modules/.bin/lilypad-arcade`;
  const { address, stop } = await startServing(program, ['--port', '0']);
  try {
    for (const rules of [froggerSimple, froggerClassic, arkanoid] as Rules[]) {
      const played = createRun(rules, { seed: 1 });
      const pressed = [rules.actions.includes('up') ? 'up' : 'fire'];
      while (played.status.score === 0 && played.tick < 600) played.step({ held: [], pressed });
      const answer = await fetch(`${address}api/runs`, {
        method: 'POST',
        headers: { Authorization: `Bearer ${crypto.randomUUID()}` },
        body: JSON.stringify({ name: 'Ada', record: played.record() }),
      });
      expect(await answer.json(), rules.id).toMatchObject({ score: played.status.score, rank: 1 });
    }
  } finally {
    await stop();
    rmSync(project, { recursive: true });
  }
});

test('--help and --version print and exit', () => {
  expect(call('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('--host ADDRESS'),
  });
  expect(call('--version').stdout.trim()).toBe(JSON.parse(read('package.json')).version);
});

for (const [args, message] of [
  [['--port', '70000'], '--port must be a whole number from 0 to 65535, not "70000"'],
  [['--port', '80a'], 'not "80a"'],
  [['--host', ''], '--host must not be empty'],
  [['--colour'], "Unknown option '--colour'"],
] as const) {
  test(`${args.join(' ')} is refused with the reason`, () => {
    expect(call(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  });
}
