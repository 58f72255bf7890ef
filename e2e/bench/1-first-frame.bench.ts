import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { firstLoad } from '../support/first-load.js';
import { emptyFolder } from '../support/shell.js';
import { PORTAL, serveFolders } from '../support/site.js';
import { test } from '../support/test.js';
import { GAMES, median, report } from './measuring.js';

const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};

const VISITS = ['en-US', 'de-DE'].flatMap((locale) =>
  GAMES.map(({ rules }) => ({ rules, locale })),
);

for (const { rules, locale } of VISITS) {
  test(`First frame, ${rules.id}, ${locale}`, async ({ browser }) => {
    const folder = emptyFolder();
    cpSync(PORTAL, folder, { recursive: true });
    for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
      if (/\.(html|js|svg)$/.test(name))
        writeFileSync(
          `${folder}/${name}.gz`,
          gzipSync(readFileSync(`${folder}/${name}`), { level: 9 }),
        );
    }
    const site = await serveFolders(folder);

    const loads = [];
    while (loads.length < 5) {
      const page = await browser.newPage({ locale });
      // A new page's process is still starting, and would compete with the load.
      await page.waitForTimeout(1000);
      const session = await page.context().newCDPSession(page);
      await session.send('Network.enable');
      await session.send('Network.emulateNetworkConditions', SLOW_NETWORK);
      await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      await page.goto(`${site.url}#/play/${rules.id}`, { waitUntil: 'commit' });
      loads.push(await firstLoad(page));
      await page.close();
    }
    report(
      `${median(loads.map(({ markMs }) => markMs)).toFixed(0)} ms, ${(loads[0].bytes / 1000).toFixed(1)} kB gzipped`,
    );
    site.close();
    rmSync(folder, { recursive: true });
  });
}
