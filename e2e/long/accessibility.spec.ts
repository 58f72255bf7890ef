import AxeBuilder from '@axe-core/playwright';
import { createBot } from '@lilypad-arcade/frogger-simple/bot';
import { rules } from '@lilypad-arcade/frogger-simple/rules';
import { expect, test } from '../support/test.js';
import { tour } from '../support/tour.js';

test('no page or overlay has an axe violation', async ({ page, openGame }) => {
  test.slow();
  // axe waits on timers of its own, so it gets real ones while the games' clock stands still.
  await page.addInitScript('window.realTimeout = setTimeout');
  const violations: string[] = [];
  await tour(page, openGame, async (place) => {
    await page.evaluate('window.stoppedTimeout = setTimeout; setTimeout = realTimeout; 0');
    const results = await new AxeBuilder({ page }).setLegacyMode().analyze();
    await page.evaluate('setTimeout = stoppedTimeout; 0');
    for (const { id, nodes } of results.violations)
      violations.push(`${place}: ${id} at ${nodes[0].html}`);
  });
  expect(violations).toEqual([]);
});

test('a polite live region tells of levels, lost lives and the end', async ({ openGame }) => {
  const game = await openGame('frogger-simple');
  await game.element.evaluate((element) => Object.assign(element, { options: { startLives: 2 } }));
  const news = game.element.locator('[aria-live=polite]');
  await game.press('Space');
  await game.playLike(rules, createBot(), (run) => run.status.level === 2);
  await expect(news).toHaveText('Level 2');
  await game.press('ArrowUp');
  await game.advance(400);
  await expect(news).toHaveText('Life lost, 1 left');
  await game.loseToTraffic();
  await expect(news).toHaveText(/^Game over with \d+ points$/);
});

test('focus is visible on each stop of Tab through a start screen', async ({ page, openGame }) => {
  const game = await openGame('frogger-classic');
  await expect(game.button('Play')).toHaveCSS('outline-style', 'solid');
  const stops = new Set<string>();
  for (;;) {
    await page.keyboard.press('Tab');
    const focused = game.element.locator(':focus');
    if ((await focused.count()) === 0) break;
    await expect(focused).toHaveCSS('outline-style', 'solid');
    const stop = await focused.evaluate(
      (element) => element.parentElement!.outerHTML + element.outerHTML,
    );
    expect(stops, 'Tab leaves rather than circling').not.toContain(stop);
    stops.add(stop);
  }
  expect(stops.size).toBeGreaterThan(5);
});
