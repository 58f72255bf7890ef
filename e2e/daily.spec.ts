import { addScores } from './support/scores.js';
import { expect, test } from './support/test.js';

// Midnight UTC is in the afternoon here.
test.use({ timezoneId: 'America/Los_Angeles' });

const PLAYED: Parameters<typeof addScores>[1] = [
  ['frogger-simple', 'standard:daily:2027-03-13:slowed', 13],
  ['frogger-simple', 'standard:daily:2027-03-12', 12],
  ['frogger-classic', 'arcade:daily:2024-02-29', 291],
  ['frogger-classic', 'single:daily:2024-02-29:slowed', 292],
  ['frogger-classic', 'single:daily:2027-03-14', 140],
];

test('the scores page has every past day, and keeps time over midnight', async ({
  page,
  stopClock,
}) => {
  await stopClock();
  await addScores(page, PLAYED);
  await page.goto('#/scores');
  const table = (name: string) => page.getByRole('table', { name });
  const streaks = page.getByText(/streak$/);
  await expect(streaks).toHaveText(['2-day streak', '1-day streak']);
  await expect(page.getByRole('timer')).toHaveText(/starts in 12 h, at 5:00\sPM your time/);

  await expect(table('Daily Mar 13, 2027 · Slowed')).toContainText(/Pip\s*13/);
  const earlier = page.getByRole('button', { name: 'Earlier day' }).first();
  await earlier.press('Enter');
  await expect(table('Daily Mar 12, 2027')).toContainText(/Pip\s*12/);
  await expect(earlier).toBeFocused();

  const days = page.getByRole('combobox', { name: 'Day of Frogger-classic' });
  await expect(days.getByRole('option')).toHaveText(['Feb 29, 2024', 'Mar 14, 2027 (now)']);
  await days.selectOption('Feb 29, 2024');
  await expect(table('Arcade · Daily Feb 29, 2024')).toContainText('291');
  await expect(table('Single crossing · Daily Feb 29, 2024 · Slowed')).toContainText('292');

  await page.clock.fastForward('11:59:00');
  await expect(page.getByRole('timer')).toContainText('starts in 1 min,');
  await page.clock.runFor('01:00');
  await expect(page.getByRole('timer')).toContainText('starts in 24 h,');
  await expect(streaks).toHaveText(['No streak', '1-day streak']);
  await expect(days.getByRole('option')).toHaveText(['Feb 29, 2024', 'Mar 14, 2027']);
  await expect(days).toHaveValue('Feb 29, 2024');
});

test('the cabinet tells the streak and the wait, and moves on at midnight', async ({
  page,
  openGame,
}) => {
  await addScores(page, PLAYED);
  const game = await openGame('frogger-simple', '');
  await game.choose('Daily challenge');
  await expect(game.part('panel')).toContainText('Mar 14, 2027 · 2-day streak · Next in 12 h');
  await game.press('Space');
  await game.loseToTraffic();
  await game.waitOutEnding();
  await expect(game.part('panel')).toContainText('Mar 14, 2027 · 3-day streak · Next in 12 h');

  await game.button('Start screen').click();
  const { seed } = await game.snapshot();
  await page.clock.fastForward('12:30:00');
  await expect(game.part('panel')).toContainText(
    'Mar 15, 2027 · 3-day streak · Next in 23 h 30 min',
  );
  expect((await game.snapshot()).seed).not.toBe(seed);
});

test('a daily run that is continued a day later names its day, and counts for it', async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-simple', '');
  await game.choose('Daily challenge');
  await game.press('Space');
  await game.advance(2);
  await game.button('Pause').click();
  await expect(game.part('panel')).toContainText('The daily challenge of Mar 14, 2027');
  await page.clock.fastForward('24:00:00');
  await expect(game.part('panel')).toContainText('The past daily challenge of Mar 14, 2027');

  await game.button('Start screen').click();
  await expect(game.part('panel')).toContainText('The daily challenge of Mar 15, 2027');
  await expect(game.part('panel')).toContainText('from the past daily of Mar 14, 2027');
  await game.button('Continue').click();
  await game.button('Resume').click();
  await expect(game.part('marks')).toHaveText('Past daily Mar 14, 2027');
  await game.waitOutCount();
  await game.loseToTraffic();
  await expect(game.part('panel')).toContainText(
    'The past daily challenge of Mar 14, 2027 · 1-day streak · Restart plays the new one',
  );
  await page.goto('#/scores');
  await expect(page.getByRole('table', { name: 'Daily Mar 14, 2027' })).toBeVisible();
});
