import { HOSTS, test } from './support/hosts.js';
import { expect } from './support/test.js';

for (const hostName of HOSTS) {
  test.describe(hostName, () => {
    test.use({ hostName });

    test('a reload in mid-run comes back paused at the very tick, and an ended run does not', async ({
      page,
      host,
    }) => {
      const game = await host.open();
      await game.press('Space', 'ArrowLeft');
      await game.advance(50);
      const before = await game.snapshot();
      await page.reload();
      await expect(game.button('Resume')).toBeVisible();
      expect(await game.snapshot()).toEqual(before);

      await game.press('Space');
      await game.waitOutCount();
      await game.loseToTraffic();
      await expect(game.element.getByRole('listitem')).toHaveCount(1);
      await host.open();
      await expect(game.part('high-score')).toHaveText(/\d/);
      await game.press('Space');
      expect([await game.phase(), await game.tick()]).toEqual(['playing', 0]);
    });

    test('practice rewinds from a death, plays on, and is never ranked', async ({ page, host }) => {
      const game = await host.open();
      await game.choose('Practice');
      await game.press('Space');
      await game.advance(60);
      await expect(game.part('marks')).toHaveText('Practice');
      await game.loseToTraffic();

      await page.keyboard.down('r');
      await page.clock.runFor(3000);
      await page.keyboard.up('r');
      expect([await game.phase(), await game.tick(), (await game.status()).lives]).toEqual([
        'playing',
        0,
        1,
      ]);
      await game.loseToTraffic();
      await expect(game.element.getByText('Practice is not ranked')).toBeAttached();
      await expect(game.part('high-score')).toHaveText('0');
      await expect(game.element.getByLabel('Your name')).toHaveCount(0);
    });

    test('a replay pauses, speeds up and seeks, and leaves the real run alone', async ({
      page,
      host,
    }) => {
      const game = await host.open();
      await game.press('Space');
      await game.advance(70);
      await game.loseToTraffic();
      const ended = await game.snapshot();
      await game.waitOutEnding();
      const seek = game.element.getByLabel('Seek');

      await game.button('Watch replay').focus();
      await page.keyboard.down('Enter');
      await expect(game.part('lives')).toHaveText('1');
      await expect(game.button('Pause replay')).toBeFocused();
      // Still held, the key repeats.
      await page.keyboard.down('Enter');
      await page.keyboard.up('Enter');
      await expect(game.button('Pause replay')).toBeFocused();
      await game.press('Space');
      await page.clock.runFor(2000);
      await expect(seek).toHaveValue('0');
      await seek.fill('1');
      await game.element.getByLabel('Replay speed').selectOption('4×');
      await game.button('Play replay').click();
      await page.clock.runFor(1500);
      await expect(game.part('lives')).toHaveText('0');
      await game.button('Mute').click();
      await game.press('Space', 'Escape');

      await game.button('Last seconds').click();
      await expect(game.element.getByLabel('Replay speed')).toHaveValue('0.5');
      await game.button('Close').click();
      expect([await game.phase(), await game.snapshot()]).toEqual(['over', ended]);
      await expect(game.element.getByRole('listitem')).toHaveCount(1);
    });

    test('the daily run is marked, and has its own table', async ({ host }) => {
      const game = await host.open();
      await game.press('Space');
      await game.loseToTraffic();
      await game.waitOutEnding();
      await game.button('Start screen').click();
      await game.choose('Daily challenge');
      await expect(game.part('panel')).toContainText('The daily challenge of Mar 14, 2027');
      await game.press('Space');
      await expect(game.part('marks')).toHaveText('Daily Mar 14, 2027');
      await game.loseToTraffic();
      await expect(game.element.getByRole('listitem')).toHaveCount(1);
    });

    test('a challenge link gives the same run and the name as text, and a damaged one says so', async ({
      page,
      host,
    }) => {
      const game = await host.open();
      await game.press('Space');
      await game.loseToTraffic();
      const [{ seed }, { score }] = [await game.snapshot(), await game.status()];
      await game.waitOutEnding();
      await game.element.getByLabel('Your name').fill('<i>蛙</i>');
      await game.button('Challenge a friend').click();
      const link = await game.element.getByLabel('Challenge link').inputValue();

      await host.open(link);
      await expect(page.getByRole('status')).toContainText(`<i>蛙</i> scored ${score}`);
      await game.press('Space');
      expect((await game.snapshot()).seed).toBe(seed);
      await game.loseToTraffic();
      await expect(game.part('panel')).toContainText('You tied with');

      await host.open(link.slice(0, link.indexOf('&race=') - 3));
      await expect(page.getByRole('alert')).toContainText('link is damaged');
    });
  });
}

test('the button rewinds for as long as it is held', async ({ page, openGame }) => {
  const game = await openGame('frogger-simple');
  await game.choose('Practice');
  await game.press('Space');
  await game.advance(700);
  await game.button('Hold to rewind').hover();
  await page.mouse.down();
  await page.clock.runFor(6000);
  await page.mouse.up();
  expect(await game.tick()).toBe(100);
  await game.advance(5);
  expect(await game.tick()).toBe(105);
});

test('a name holds 20 whole characters of any script, and is remembered', async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-simple');
  await game.press('Space');
  await game.loseToTraffic();
  await expect(game.element.getByText('New best!')).toBeAttached();
  await game.waitOutEnding();
  const family = '👩‍👩‍👧';
  await game.element.getByLabel('Your name').fill(family.repeat(25));
  await game.press('Enter');
  await expect(game.element.getByRole('listitem')).toContainText([family.repeat(20)]);

  await page.reload();
  await game.whenLoaded();
  await expect(game.part('high-score')).toHaveText('10');
  await game.press('Space');
  await game.loseToTraffic();
  await expect(game.element.getByLabel('Your name')).toHaveValue(family.repeat(20));
  await expect(game.element.getByText('New best!')).toHaveCount(0);
});
