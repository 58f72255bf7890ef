import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium } from '@playwright/test';
import which from 'which';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
/** Chromium with no windows of its own, which opens a page in a fraction of the time. */
const SHELL = 'chromium-headless-shell';

/** What `ensureChromium` looks for. */
export interface ChromiumNeeds {
  /** Prefers Debian's `chromium-headless-shell`, which is quicker but cannot run `--headed`. */
  headless?: boolean;
}

/**
 * The path of a Chromium, for `launchOptions.executablePath`: `$CHROMIUM`, one on `PATH`, or
 * Playwright's own. With none it installs Playwright's, or as root on Debian the system's package.
 * It throws rather than let a test be skipped.
 */
export function ensureChromium({ headless }: ChromiumNeeds = {}): string {
  const chosen = process.env.CHROMIUM;
  if (chosen) {
    const path = findOnPath(chosen);
    if (!path) throw new Error(`$CHROMIUM is "${chosen}", but there is no such program.`);
    return path;
  }
  if (headless && !findOnPath(SHELL) && canUseApt()) installWithApt(SHELL);
  // Workers load the configuration again, and inherit the answer.
  return (process.env.CHROMIUM = (headless && findOnPath(SHELL)) || (findInstalled() ?? install()));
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
  if (canUseApt()) {
    installWithApt('chromium');
  } else {
    console.log("No browser found. Installing Playwright's Chromium.");
    const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
    run(process.execPath, playwright, 'install', 'chromium');
  }

  const installed = findInstalled();
  if (installed) return installed;
  const command = canUseApt()
    ? 'apt-get install chromium'
    : 'npx playwright install --with-deps chromium';
  throw new Error(`No browser could be installed. Run "${command}", or set $CHROMIUM to one.`);
}

function installWithApt(name: string): void {
  console.log(`Installing Debian's ${name} package.`);
  run('apt-get', 'update', '-qq');
  run('apt-get', 'install', '-y', '-qq', name);
}

function run(command: string, ...args: string[]): void {
  spawnSync(command, args, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

/** As root on Debian, but not its derivatives: on Ubuntu the package is a stub for a snap. */
function canUseApt(): boolean {
  return (
    process.getuid?.() === 0 &&
    existsSync('/etc/os-release') &&
    /^ID="?debian"?$/m.test(readFileSync('/etc/os-release', 'utf8'))
  );
}
