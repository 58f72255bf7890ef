import { expect, type Page } from '@playwright/test';
import type { Cabinet } from './cabinet.js';
import { visit } from './visit.js';

/** Shows every page and overlay in turn, and calls `inspect` on each. */
export async function tour(
  page: Page,
  openGame: (id: string, query?: string) => Promise<Cabinet>,
  inspect: (place: string) => Promise<void>,
) {
  for (const id of ['frogger-classic', 'arkanoid', 'frogger-simple']) {
    const game = await openGame(id);
    await inspect(`${id}, start`);
    await game.openMore();
    await inspect(`${id}, more`);
    await game.button('Play').click();
    await game.advance(2);
    await inspect(`${id}, in play`);
    await game.button('Pause').click();
    await inspect(`${id}, paused`);
    if (id !== 'frogger-simple') continue;

    await game.choose('Settings');
    await inspect('settings dialog');
    await game.button('Done').click();
    await game.button('Resume').click();
    await game.waitOutCount();
    await game.loseToTraffic();
    await game.waitOutEnding();
    await expect(game.element.locator('li')).toHaveCount(1);
    await game
      .part('overlay')
      .evaluate((overlay) =>
        overlay.getAnimations({ subtree: true }).forEach((animation) => animation.finish()),
      );
    await game.button('Challenge a friend').click();
    await inspect('game over');
    await game.button('Watch replay').click();
    await inspect('replay');
    await game.button('Close').click();
    await game.button('Start screen').click();
    await game.choose('Practice');
    await game.button('Play').click();
    await inspect('practice');
  }

  const screen = 'rows=4&columns=7&score=5&highScore=9&level=5&ballY=300&paddleX=400&ballX=';
  for (const [route, text] of [
    ['', 'Your best 10'],
    ['scores', 'Frogger-simple'],
    ['settings', 'Reset controls'],
    ['editor', 'Your set'],
    ['library', 'Fill the shelf'],
    ['nowhere', 'Back to the arcade'],
    ['play/arkanoid?level=0', 'must be a whole number'],
    [`play/arkanoid?${screen}100`, 'Save as PNG'],
    [`play/arkanoid?${screen}9999`, 'past the right wall'],
  ]) {
    await visit(page, `#/${route}`);
    await expect(async () => {
      await page.clock.runFor(50);
      await expect(page.getByText(text).first()).toBeAttached({ timeout: 200 });
    }).toPass();
    await inspect(`#/${route}`);
  }
}
