import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import { findProgram, type Driver, type Key } from './driver.js';

/** Without a GPU, WebKit draws two frames a second unless it is told to paint in software. */
const SOFTWARE = { WEBKIT_DISABLE_COMPOSITING_MODE: '1', WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' };
const BROWSER_ARGUMENTS = ['--automation', '--enable-2d-canvas-acceleration=false'];

/** WebDriver's characters for the keys that type none. */
const NAMED_KEYS: Record<Key, string> = {
  Tab: '\uE004',
  Enter: '\uE006',
  Escape: '\uE00C',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

/** Starts WebKitGTK on a display of its own, since it cannot run headless, over classic WebDriver. */
export async function launchWebKit(): Promise<Driver> {
  const driverPath = findProgram('WEBKIT_DRIVER', ['WebKitWebDriver'], 'webkit2gtk-driver');
  const display = spawn(
    findProgram('XVFB', ['Xvfb'], 'xvfb'),
    ['-displayfd', '1', '-screen', '0', '1024x768x24'],
    { stdio: ['ignore', 'pipe', 'ignore'] },
  );
  const [displayNumber] = await once(display.stdout, 'data');
  const port = await freePort();
  const driver = spawn(driverPath, [`--port=${port}`], {
    env: { ...process.env, ...SOFTWARE, GDK_BACKEND: 'x11', DISPLAY: `:${Number(displayNumber)}` },
    stdio: 'ignore',
  });
  const stop = () => [driver, display].forEach((child) => child.kill());
  process.once('exit', stop);

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  await expect(() => send('GET', 'status')).toPass({ timeout: 30_000 });
  const { sessionId } = await send('POST', 'session', {
    capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': { args: BROWSER_ARGUMENTS } } },
  });
  const command = (name: string, body = {}) => send('POST', `session/${sessionId}/${name}`, body);
  const keyAction = (type: string) => (key: Key) =>
    command('actions', {
      actions: [{ type: 'key', id: 'keys', actions: [{ type, value: NAMED_KEYS[key] ?? key }] }],
    });

  return {
    goto: (url) => command('url', { url }),
    reload: () => command('refresh'),
    evaluate: (call, ...args) =>
      command('execute/sync', { script: `return (${String(call)})(...arguments)`, args }),
    keyDown: keyAction('keyDown'),
    keyUp: keyAction('keyUp'),
    close: () => send('DELETE', `session/${sessionId}`).finally(stop),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
