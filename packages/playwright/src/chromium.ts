import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium } from '@playwright/test';
import which from 'which';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/**
 * The path of a Chromium, for `launchOptions.executablePath`: `$CHROMIUM`, one on `PATH`, or
 * Playwright's own. With none it installs Playwright's, or as root on Debian the system's package.
 * It throws rather than let a test be skipped.
 */
export function ensureChromium(): string {
  const chosen = process.env.CHROMIUM;
  if (chosen) {
    const path = findOnPath(chosen);
    if (!path) throw new Error(`$CHROMIUM is "${chosen}", but there is no such program.`);
    return path;
  }
  // Workers load the configuration again, and inherit the answer.
  return (process.env.CHROMIUM = findInstalled() ?? install());
}

/** Takes a program's name, or its whole path. */
function findOnPath(name: string): string | undefined {
  return which.sync(name, { nothrow: true }) ?? undefined;
}

function findInstalled(): string | undefined {
  return [...NAMES.map(findOnPath), chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
}

function install(): string {
  const run = (command: string, ...args: string[]): unknown =>
    spawnSync(command, args, {
      stdio: 'inherit',
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });

  const useApt = process.getuid?.() === 0 && isDebian();
  if (useApt) {
    console.log("No browser found. Installing Debian's chromium package.");
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', 'chromium');
  } else {
    console.log("No browser found. Installing Playwright's Chromium.");
    run(
      process.execPath,
      createRequire(import.meta.url).resolve('@playwright/test/cli'),
      'install',
      'chromium',
    );
  }

  const installed = findInstalled();
  if (installed) return installed;
  const command = useApt
    ? 'apt-get install chromium'
    : 'npx playwright install --with-deps chromium';
  throw new Error(`No browser could be installed. Run "${command}", or set $CHROMIUM to one.`);
}

/** Not its derivatives: on Ubuntu the package is a stub for a snap. */
function isDebian(): boolean {
  return (
    existsSync('/etc/os-release') &&
    /^ID="?debian"?$/m.test(readFileSync('/etc/os-release', 'utf8'))
  );
}
