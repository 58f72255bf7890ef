import type { State } from '@lilypad-arcade/arkanoid/rules';
import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import type { Bot } from '@lilypad-arcade/engine';
import { packRun, replayFile } from '@lilypad-arcade/runs';
import { expect, test } from '../support/test.js';
import { GAMES, open, recordBot, reportSmoothness } from './measuring.js';
import { sampleFile } from './samples.js';
import { stopwatch } from './stopwatch.js';

/** A mouse that never rests and never aims: its runs are long, and so are their records. */
function followBall(): Bot<State> {
  let tick = 0;
  return ({ balls }) => {
    const [lowest] = balls.toSorted((first, second) => second.y - first.y);
    const x = (lowest?.x ?? 260) + 3 * Math.sin(tick++ / 5);
    return { held: [], pressed: [], pointer: { x, y: 500 } };
  };
}

const ARKANOID = { ...GAMES[2], createBot: followBall as () => Bot };
const QUERY = 'seed=3';
const TAG = 'arcade-arkanoid';

for (const minutes of [5, 50]) {
  test(`A run of ${minutes} minutes`, async ({ page }) => {
    const time = await stopwatch(page);
    const game = await open(page, ARKANOID, QUERY);
    const commands = await recordBot(game, ARKANOID, minutes * 3600);
    expect(commands).toHaveLength(minutes * 3600);
    await game.element.evaluate((element: ArcadeCabinet, text) => {
      element.start();
      for (const command of JSON.parse(text)) element.run!.step(command);
      element.pause();
    }, JSON.stringify(commands));
    const run = { name: 'Pip', record: (await game.record())! };
    await page.waitForTimeout(500);

    await time.load('Continue it', `#/play/arkanoid?${QUERY}`, [TAG, '[part~=resume-button]']);
    await time.click('Resume', game.part('resume-button'), [TAG, '[part=count]']);
    await page.waitForTimeout(2000);
    await game.element.evaluate((element: ArcadeCabinet) => {
      const run = element.run!;
      const step = run.step.bind(run);
      // Serves, and then keeps the paddle in a corner, for many ticks in each.
      run.step = () => {
        for (let left = 9; left > 0; left--) step({ held: ['left'], pressed: ['fire'] });
        return step({ held: ['left'], pressed: [] });
      };
    });
    await page.locator('.over:not(.locked)').waitFor();

    const slider = game.element.getByLabel('Seek');
    const seek = (label: string, minute: number) =>
      time.press(label, () => slider.fill(`${60 * minute}`), [
        TAG,
        '.field span',
        RegExp(`^${minute}:`),
      ]);
    await time.click('Last seconds', game.part('last-seconds-button'), [
      TAG,
      '.field span',
      RegExp(`^${minutes}`),
    ]);
    await seek('Seek in it', 0.8 * minutes);
    await game.button('Close').click();
    await game.button('Start screen').click();

    const file = sampleFile('replay.json', await replayFile(run).text());
    await game.openMore();
    const choose = () => game.element.locator('#replay-file').setInputFiles(file);
    await time.press('Open its replay file', choose, [TAG, '.caption']);
    await seek('Seek in that', 0.8 * minutes);
    await time.click('Race its ghost', game.part('race-replay-button'), [
      TAG,
      '[part=panel]',
      /their ghost/,
    ]);
    await time.press('Start the race', () => game.press('Space'), [TAG, '[part=gap]']);
    await reportSmoothness(page, 4);
    await time.load('Open its replay link', `#/play/arkanoid?watch=${packRun(run)}`, [
      TAG,
      '.caption',
    ]);
  });
}

for (const each of GAMES) {
  test(`Two players, ${each.rules.id}`, async ({ page }) => {
    const time = await stopwatch(page);
    const game = await open(page, each);
    const tag = `arcade-${each.rules.id}`;
    await time.click('Choose Versus', game.part('mode-versus'), [tag, '[part~=seats]']);
    await time.press('Take a seat', () => game.press('w'), [tag]);
    await time.press('Start', () => game.press('Space'), [tag, '.playing']);
    await reportSmoothness(page, 5);
  });
}
