import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { Cabinet } from './support/cabinet.js';
import { callCommand, startServing } from './support/shell.js';
import { ROOT } from './support/site.js';
import { expect, test } from './support/test.js';
import { visit } from './support/visit.js';

const COMMAND = `${ROOT}apps/portal/dist-cli/main.js`;
const QUERY =
  'rows=4&columns=7&score=12500&highScore=50000&level=77&ballX=120&ballY=300&paddleX=400';

const field = (page: Page, label: string) =>
  page.getByRole('textbox', { name: new RegExp(`^${label} \\(`) });
const call = (input: string, ...args: string[]) => callCommand(COMMAND, ['screen', ...args], input);

async function expectScreen(game: Cabinet) {
  await expect(game.part('score')).toHaveText('12500');
  await expect(game.part('high-score')).toHaveText('50000');
  await expect(game.part('level')).toHaveText('77');
  await expect(game.page.getByRole('dialog')).toBeHidden();
  expect(await game.phase()).toBe('ready');
  expect(await game.state()).toMatchObject({
    grid: { rows: 4, columns: 7, remaining: 28 },
    balls: [{ x: 120, y: 300 }],
    paddle: { x: 400 },
  });
}

test('the dialog explains wrong answers, and shows the screen once all are right', async ({
  page,
}) => {
  await page.goto('#/play/arkanoid?level=5');
  const game = await new Cabinet(page.locator('arcade-arkanoid')).whenDrawn();
  await game.choose('Daily challenge');
  await game.choose('Custom screen');
  for (const [answer, reason] of [
    ['2.5', /not a whole number/],
    ['', /An answer is needed/],
    ['11', /too large.*1 to 10/],
  ] as const) {
    await field(page, 'Rows').fill(answer);
    await game.press('Enter');
    await expect(field(page, 'Rows')).toHaveAccessibleDescription(reason);
    await expect(field(page, 'Rows')).toBeFocused();
  }
  expect(await game.state()).toMatchObject({ level: 1, customScreen: false });

  const answers = {
    Rows: ' 04 ',
    Columns: '7',
    Score: '12,500',
    'High score': '50000',
    Level: '77',
    'Ball x': '120',
    'Ball y': '300',
    'Paddle x': '400',
  };
  for (const [label, answer] of Object.entries(answers)) await field(page, label).fill(answer);
  await expect(field(page, 'Ball y')).toHaveAccessibleName('Ball y (155 to 577)');
  await game.press('Enter');
  await expectScreen(game);
  expect(page.url()).toContain(`#/play/arkanoid?${QUERY}`);
  await game.press('Space');
  expect(await game.phase()).toBe('playing');
});

test('a link with a bad or missing value opens the dialog, and keeps the good ones', async ({
  page,
  openGame,
}) => {
  const game = await openGame('arkanoid', QUERY.replace('ballY=300&paddleX=400', 'ballY=100'));
  await expect(field(page, 'Ball y')).toHaveAccessibleDescription(/not below the bricks/);
  await expect(field(page, 'Ball y')).toBeFocused();
  await expect(field(page, 'Paddle x')).toHaveAccessibleDescription(/An answer is needed/);
  await field(page, 'Ball y').fill('300');
  await field(page, 'Paddle x').fill('400');
  await game.button('Show the screen').click();
  await expectScreen(game);
});

test('a linked screen is saved as a PNG with both regions', async ({ page, openGame }) => {
  const game = await openGame('arkanoid', QUERY);
  await expectScreen(game);
  const download = page.waitForEvent('download');
  await game.button('Save as PNG').click();
  const bytes = [...readFileSync(await (await download).path())];
  const seen = await page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
    context.drawImage(image, 0, 0);
    const light = (x: number, y: number, width: number, height: number) =>
      context
        .getImageData(x, y, width, height)
        .data.some((value, at) => at % 4 === 0 && value > 230);
    return {
      size: [image.width, image.height],
      score: light(40, 70, 200, 44),
      ball: light(240, 744, 1, 1),
    };
  }, bytes);
  expect(seen).toEqual({ size: [1040, 1424], score: true, ball: true });
});

test('winning a custom screen leaves the stored high score alone', async ({ page, openGame }) => {
  const game = await openGame(
    'arkanoid',
    'rows=1&columns=1&score=900000&highScore=5&level=1&ballX=260&ballY=100&paddleX=260',
  );
  await expect(game.part('high-score')).toHaveText('900000');
  await game.button('Play').click();
  await game.advance(200);
  expect(await game.status()).toMatchObject({ outcome: 'won', score: 900_090 });
  await page.reload();
  await game.button('Normal game').click();
  await expect(game.part('high-score')).toHaveText('0');
  expect(page.url()).toMatch(/#\/play\/arkanoid$/);
  await visit(page, '#/scores');
  await expect(page.getByRole('heading', { name: 'Arkanoid' })).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/900,?090/);
});

test('the command asks again until answers are right, then serves the screen', async ({ page }) => {
  const answers = ['\ufeff4', 'abc', '', '07', '12,500', '50000', '77', '120', '100', '300', '400'];
  const { address, output, stop } = await startServing(
    COMMAND,
    ['screen', '--port', '0'],
    answers.join('\r\n'),
  );
  try {
    expect(output.match(/Columns \(1 to 10\): /g)).toHaveLength(3);
    expect(output).toContain('100 is not below the bricks. Enter a whole number from 155 to 577.');
    await page.goto(address);
    await expectScreen(new Cabinet(page.locator('arcade-arkanoid')));
    expect(call('', '--port', new URL(address).port)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('already in use'),
    });
    await page.close();
  } finally {
    await stop();
  }
});

test('the command fails clearly when its input ends early', () => {
  expect(call('4\n7\n', '--port', '0')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('The input ended before "Score" was answered'),
  });
});

test('a custom screen’s link is played alone, even if it asks for a match', async ({
  openGame,
}) => {
  await expectScreen(await openGame('arkanoid', `mode=versus&${QUERY}`));
});

test('the dialog’s screen takes the place of a match', async ({ page }) => {
  await page.goto('#/play/arkanoid');
  const game = await new Cabinet(page.locator('arcade-arkanoid')).whenDrawn();
  await game.element.getByRole('radio', { name: /^Versus/ }).check();
  await expect(game.element.getByRole('group', { name: 'Player 2' })).toBeVisible();
  await game.choose('Custom screen');
  for (const [place, answer] of [...new URLSearchParams(QUERY).values()].entries()) {
    await page.getByRole('dialog').getByRole('textbox').nth(place).fill(answer);
  }
  await game.button('Show the screen').click();
  await expectScreen(game);
});
