import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import { expect, test } from './support/test.js';
import { visit } from './support/visit.js';

test('P pauses and resumes, Escape only pauses, and each step fires its event', async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-simple');
  const events = await page.evaluateHandle(() => {
    const seen: string[] = [];
    for (const name of ['start', 'pause', 'resume', 'over', 'exit'] as const) {
      document.addEventListener(`arcade-${name}`, ({ detail }) =>
        seen.push(`${name} ${detail.score}`),
      );
    }
    return seen;
  });
  await game.press('Space', 'Escape', 'Escape');
  await page.clock.runFor(500);
  expect([await game.phase(), await game.tick()]).toEqual(['paused', 0]);
  await game.press('p');
  await game.waitOutCount();
  await game.loseToTraffic();
  await game.waitOutEnding();
  await game.button('Exit').click();
  expect(await events.jsonValue()).toEqual([
    'start 0',
    'pause 0',
    'resume 0',
    'over 10',
    'exit 10',
  ]);
});

test('buttons hand focus back to the game', async ({ openGame }) => {
  const game = await openGame('frogger-simple');
  for (const name of ['Play', 'Pause', 'Resume', 'Mute', 'Pause', 'Restart']) {
    await game.button(name).click();
    expect(
      await game.element.evaluate((element) => [
        element.matches(':focus'),
        element.shadowRoot!.activeElement,
      ]),
    ).toEqual([true, null]);
  }
  await game.press('ArrowUp');
  await game.advance(1);
  expect((await game.status()).score).toBe(10);
});

test('mute is remembered', async ({ page, openGame }) => {
  const game = await openGame('frogger-simple');
  await game.button('Mute').click();
  // The score is written after the setting, so once it shows, the setting is stored.
  await game.press('Space');
  await game.loseToTraffic();
  await expect(game.element.getByRole('listitem')).toHaveCount(1);
  await page.reload();
  await expect(game.button('Mute')).toHaveAttribute('aria-pressed', 'true');
});

for (const [query, message] of [
  ['level=0', /"level" must be a whole number from 1 to \d+, not 0/],
  ['level=two', /"level" must be a whole number from 1 to \d+, not "two"/],
  ['seed=1.5', /"seed" must be a whole number from 0 to 4294967295/],
  ['mode=turbo', /"mode" must be one of "arcade", "single", "versus", not "turbo"/],
] as const) {
  test(`${query} is explained`, async ({ page }) => {
    await page.goto(`#/play/frogger-classic?${query}`);
    await expect(page.getByRole('alert')).toHaveText(message);
    await page.keyboard.press('Space');
    await expect(page.locator('arcade-frogger-classic')).toHaveJSProperty('phase', 'ready');
  });
}

test('a bad option is explained, and putting it right brings the game back', async ({
  openGame,
}) => {
  const game = await openGame('frogger-simple');
  await game.element.evaluate((element: ArcadeCabinet) => (element.options = { startLives: 0 }));
  await expect(game.element.getByRole('alert')).toContainText(
    '"startLives" must be a whole number from 1 to 99',
  );
  await game.element.evaluate((element: ArcadeCabinet) => (element.options = { startLives: 5 }));
  await expect(game.part('lives')).toHaveText('5');
});

test('a run with a head start stays out of the table', async ({ page, openGame }) => {
  const game = await openGame('frogger-simple', 'seed=1&level=2');
  await game.press('Space');
  await game.loseToTraffic();
  await expect(game.element.getByText('not ranked')).toBeAttached();
  await visit(page, '#/scores');
  await expect(page.getByText('No scores yet').first()).toBeVisible();
  await expect(page.getByRole('table')).toHaveCount(0);
});

test('Space at game over retries and keeps the name, but is a space within one', async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-simple');
  const name = game.element.getByLabel('Your name');
  await game.press('Space');
  await game.loseToTraffic();
  await game.waitOutEnding();
  await page.keyboard.type('Pip II\n');
  await game.press('Enter');
  await game.loseToTraffic();
  await game.waitOutEnding();
  await expect(name).not.toBeFocused();
  await game.press('Space');
  await game.loseToTraffic();
  await expect(game.element.getByRole('listitem')).toHaveText([/Pip II/, /Pip II/, /Pip II/]);
});

test('keys stay with the game when the focused button is disabled or goes away', async ({
  openGame,
}) => {
  const game = await openGame('frogger-simple');
  await game.press('Space', 'Tab', 'Tab', 'Tab');
  await expect(game.button('Pause')).toBeFocused();
  await game.press('Escape', 'p', 'Tab');
  await game.waitOutCount();
  await game.loseToTraffic();
  await game.waitOutEnding();
  await game.press('Space');
  expect(await game.phase()).toBe('playing');
});

test("events say whether a run is ranked, and practice leaves the page's level alone", async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-simple');
  await page.evaluate(
    "window.ranked = []; addEventListener('arcade-start', ({ detail }) => ranked.push(detail.ranked))",
  );
  await game.press('Space', 'p');
  await game.button('Start screen').click();
  await game.choose('Practice');
  await game.press('Space', 'p');
  expect(await page.evaluate('ranked')).toEqual([true, false]);

  await game.element.evaluate((element) => element.setAttribute('level', '3'));
  await game.button('Start screen').click();
  await game.choose('Practice');
  await expect(game.part('level')).toHaveText('3');
});
