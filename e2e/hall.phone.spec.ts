import { SimulatedGamepad } from '@lilypad-arcade/playwright';
import { addScores } from './support/scores.js';
import { expect, test } from './support/test.js';

test('the hall names the table of a score outside the main one, and fits every phone', async ({
  page,
}) => {
  await addScores(page, [
    ['frogger-simple', 'standard:daily:2027-03-12', 12],
    ['frogger-simple', 'standard:slowed', 50],
    ['frogger-classic', 'arcade:daily:2027-03-12', 900],
    ['frogger-classic', 'single', 240],
    ['arkanoid', 'standard:daily:2027-03-12', 999],
    ['arkanoid', 'standard:daily:2027-03-13:slowed', 123_450],
  ]);
  await page.goto('#/');
  const plates = page.getByText('Your best');
  await expect(plates).toHaveText([
    'Your best 50 Slowed',
    'Your best 240 Single crossing',
    'Your best 123,450 Daily Mar 13, 2027 · Slowed',
  ]);
  for (const [width, height] of [
    [390, 844],
    [360, 640],
    [320, 568],
    [844, 390],
    [740, 340],
  ]) {
    await page.setViewportSize({ width, height });
    for (const machine of await page.getByRole('main').getByRole('link').all()) {
      for (const part of [machine, machine.locator('canvas'), machine.getByText('Your best')])
        await expect(part, `at ${width}×${height}`).toBeInViewport({ ratio: 0.999 });
      expect((await machine.locator('canvas').boundingBox())!.height).toBeGreaterThan(80);
    }
  }
});

test('keys and a gamepad reach the second row of machines', async ({ page, stopClock }) => {
  const pad = new SimulatedGamepad(page, 1);
  await stopClock();
  await page.goto('');
  const machine = (name: string) => page.getByRole('link', { name });
  await expect(machine('Frogger-simple')).toBeFocused();
  await page.keyboard.press('ArrowLeft');
  await expect(machine('Arkanoid')).toBeFocused();
  await pad.plugIn();
  await pad.press('up', 'right');
  await expect(machine('Frogger-classic')).toBeFocused();
  await pad.press('down');
  await expect(machine('Arkanoid')).toBeFocused();
});
