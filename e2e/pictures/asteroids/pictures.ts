import { createBot } from '../../../apps/asteroids/src/bot.js';
import { rules } from '../../../apps/asteroids/src/rules/index.js';
import { ROOT, serveFolders } from '../../support/site.js';
import { test } from '../../support/test.js';
import { seedDecoration } from '../takes.js';

test.use({ viewport: { width: 1200, height: 750 } });

test('asteroids', async ({ page, openCabinet }) => {
  const site = await serveFolders(`${ROOT}apps/asteroids/dist`);
  const url = `${site.url}#/play/geode-drift?seed=3&level=7`;
  const game = await openCabinet(url, 'arcade-geode-drift');
  await seedDecoration(page);
  await game.press('Space');
  await game.playLike(rules, createBot(), ({ tick }) => tick === 800);
  await page.screenshot({ path: `${ROOT}docs/pictures/asteroids.jpg`, quality: 88 });
  site.close();
});
