import { launch, type KeyInput, type LaunchOptions, type Page } from 'puppeteer-core';
import { findProgram, type Driver } from './driver.js';

/** Puppeteer's own preferences already stop updates, telemetry and safe browsing. */
const NO_NETWORK = {
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  'browser.region.update.enabled': false,
  'browser.region.network.url': '',
};

/** Starts Firefox with an empty profile, over WebDriver BiDi. It reaches `127.0.0.1` but no name. */
export async function launchFirefox(options: LaunchOptions = {}): Promise<Driver & { page: Page }> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: findProgram('FIREFOX', ['firefox-esr', 'firefox'], 'firefox-esr'),
    defaultViewport: null,
    timeout: 0,
    ...options,
    extraPrefsFirefox: { ...NO_NETWORK, ...options.extraPrefsFirefox },
  });
  // The first tab never gets focus.
  const page = await browser.newPage();
  await page.bringToFront();
  return {
    page,
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: page.evaluate.bind(page) as Driver['evaluate'],
    keyDown: (key) => page.keyboard.down(key as KeyInput),
    keyUp: (key) => page.keyboard.up(key as KeyInput),
    close: () => browser.close(),
  };
}
