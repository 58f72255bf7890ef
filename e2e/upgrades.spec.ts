import { createBot } from '@lilypad-arcade/arkanoid/bot';
import { rules, type UpgradeState } from '@lilypad-arcade/arkanoid/rules';
import { createRun } from '@lilypad-arcade/engine';
import type { Cabinet } from './support/cabinet.js';
import { serveSharedScores } from './support/shared.js';
import { expect, test } from './support/test.js';

const QUERY = 'mode=upgrades&seed=4';
/** Long enough for fire to take a card, and for a card that was taken to leave. */
const SETTLE_TICKS = 45;

async function playToChoice(game: Cabinet) {
  await game.playLike(rules, createBot(), ({ state }) => (state as UpgradeState).choice !== null);
  await game.advance(SETTLE_TICKS);
  return (await game.state<UpgradeState>()).choice!;
}

test('a card is chosen by keys and read out, survives a reload, and unlocks no level', async ({
  page,
  openGame,
}) => {
  const game = await openGame(rules.id, 'seed=4');
  await expect(page.getByRole('radio')).toHaveCount(3);
  await page.getByText('Upgrades', { exact: true }).click();
  await expect(game.part('panel')).toContainText('take an upgrade after each');
  await game.button('Play').click();
  const { offers } = await playToChoice(game);
  const news = game.part('cabinet').locator('[aria-live]');
  await expect(news).toContainText('Upgrade 2 of 3');
  await game.press('ArrowRight');
  await game.advance(2);
  await expect(news).toContainText(/Upgrade 3 of 3: .+\. You have 0\./);

  await page.keyboard.press('p');
  await page.reload();
  await game.button('Resume').click();
  await game.waitOutCount();
  await game.press('Space');
  await game.advance(2);
  await expect(news).toContainText('You took');
  await game.advance(SETTLE_TICKS);
  expect(await game.state<UpgradeState>()).toMatchObject({ level: 2, held: { [offers[2]]: 1 } });

  await page.keyboard.press('p');
  await game.button('Start screen').click();
  await page.getByText('Solo', { exact: true }).click();
  await game.openMore();
  await expect(game.button('Practice')).toBeVisible();
  await expect(game.part('level-choice')).toHaveCount(0);
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

  test('a tap takes the card under it', async ({ openGame }) => {
    const game = await openGame(rules.id, QUERY);
    await game.button('Play').tap();
    const { offers } = await playToChoice(game);
    await game.tap({ x: 80, y: 300 });
    await game.advance(SETTLE_TICKS);
    expect((await game.state<UpgradeState>()).held).toMatchObject({ [offers[0]]: 1 });
  });
});

test('the score server ranks a run of this mode in a table of its own', async ({ request }) => {
  const run = createRun(rules, { seed: 4, options: { mode: 'upgrades' } });
  const bot = createBot();
  while (run.status.outcome === 'playing') run.step(bot(run.state));
  const { score, level } = run.status;
  expect(level).toBeGreaterThan(2);

  const server = await serveSharedScores();
  const api = (path: string) => new URL(`api/${path}`, server.address).href;
  const entries = async (mode: string) =>
    (await (await request.get(api(`tables/arkanoid/${mode}`))).json()).entries;
  try {
    const answer = await request.post(api('runs'), {
      headers: { Authorization: `Bearer ${crypto.randomUUID()}` },
      data: { name: 'Bot', record: run.record() },
    });
    expect(await answer.json()).toMatchObject({ score, level, rank: 1 });
    expect(await entries('upgrades')).toMatchObject([{ name: 'Bot', score }]);
    expect(await entries('standard')).toEqual([]);
  } finally {
    await server.stop();
  }
});
