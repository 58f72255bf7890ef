import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import { challengeQuery } from '@lilypad-arcade/runs';
import { Cabinet } from './support/cabinet.js';
import { GAMES, script, test } from './support/embed.js';
import { codeBlocks } from './support/packages.js';
import { expect } from './support/test.js';

test('the two documented lines play a game', async ({ page, embed }) => {
  await embed(codeBlocks('docs/embedding.md')[0].code);
  const game = await new Cabinet(page.locator('arcade-arkanoid')).whenDrawn();
  await game.button('Play').click();
  await game.advance(400);
  expect((await game.status()).score).toBeGreaterThan(0);
});

test('all three games share a page, even with a script loaded twice', async ({ page, embed }) => {
  await embed(
    GAMES.map((id) => `${script(id)}${script(id, '?again')}<arcade-${id}></arcade-${id}>`).join(''),
  );
  for (const id of GAMES) {
    const game = await new Cabinet(page.locator(`arcade-${id}`)).whenDrawn();
    await game.button('Play').click();
    await game.advance(5);
  }
  const games = page.locator(GAMES.map((id) => `arcade-${id}`).join());
  expect(
    await games.evaluateAll((all: ArcadeCabinet[]) =>
      all.map(({ phase, run }) => `${phase} ${run!.tick}`),
    ),
  ).toEqual(['paused 5', 'paused 5', 'playing 5']);
});

test('the page can style a game through properties and parts', async ({ page, embed }) => {
  await embed(
    `${script('arkanoid')}<style>::part(display) { opacity: 0.5 }</style><arcade-arkanoid style="--arcade-accent: red"></arcade-arkanoid>`,
  );
  const game = new Cabinet(page.locator('arcade-arkanoid'));
  await expect(game.button('Play')).toHaveCSS('background-color', 'rgb(255, 0, 0)');
  await expect(game.part('display')).toHaveCSS('opacity', '0.5');
});

test('with storage off, no database is opened and no name asked for', async ({ page, embed }) => {
  await embed(
    `${script('frogger-simple')}<arcade-frogger-simple storage="off" seed="1"></arcade-frogger-simple>`,
  );
  const game = await new Cabinet(page.locator('arcade-frogger-simple')).whenDrawn();
  await game.button('Play').click();
  await game.loseToTraffic();
  await game.waitOutEnding();
  await expect(game.button('Restart')).toBeVisible();
  await expect(game.element.getByLabel('Your name')).toHaveCount(0);
  await game.button('Restart').click();
  await expect(game.part('high-score')).toHaveText('10');
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
});

test("the page's own storage gets the scores, even if set before the script loads", async ({
  page,
  embed,
}) => {
  await embed(`${script('frogger-simple')}<arcade-frogger-simple id="game" seed="1"></arcade-frogger-simple>
    <script>
      const added = [];
      game.storage = { scores: { add: async (run) => added.push(run), top: async () => [{ name: 'Pip', score: 777 }] } };
    </script>`);
  const game = await new Cabinet(page.locator('arcade-frogger-simple')).whenDrawn();
  await expect(game.part('high-score')).toHaveText('777');
  await game.button('Play').click();
  await game.loseToTraffic();
  expect(await page.evaluate('added')).toMatchObject([
    { game: 'frogger-simple', score: 10, level: 1 },
  ]);
});

test('a mistyped storage attribute is explained, and opens no database', async ({
  page,
  embed,
}) => {
  await embed(`${script('arkanoid')}<arcade-arkanoid storage="none"></arcade-arkanoid>`);
  await expect(page.getByRole('status')).toContainText(
    '"storage" must be "browser", "off" or an object',
  );
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
});

test("a host can give the link and make links, in place of the page's address", async ({
  page,
  embed,
}) => {
  const rival = { game: 'frogger-simple', mode: 'standard', seed: 1, score: 5, name: 'Bo' };
  await embed(`${script('frogger-simple')}<arcade-frogger-simple id="game" link="/play?${challengeQuery(rival).toString()}"></arcade-frogger-simple>
    <script>
      game.makeLink = (query) => '/invite?' + query;
      location.hash = '?challenge=damaged';
    </script>`);
  const game = await new Cabinet(page.locator('arcade-frogger-simple')).whenLoaded();
  await expect(page.getByRole('status')).toContainText('Bo scored 5');
  await game.button('Play').click();
  await game.loseToTraffic();
  await game.waitOutEnding();
  await expect(game.part('panel')).toContainText("You beat Bo's 5.");
  await game.button('Challenge a friend').click();
  await expect(page.getByLabel('Challenge link')).toHaveValue(
    /^\/invite\?challenge=frogger-simple\.standard\.1v2\.10\./,
  );

  await page.evaluate("game.link = ''");
  await game.button('Restart').click();
  await expect(game.part('marks')).toHaveCount(0);
});

test('a page that leaves as the run ends keeps its score, and no save', async ({ page, embed }) => {
  await embed(`${script('frogger-simple')}<arcade-frogger-simple seed="1"></arcade-frogger-simple>
    <script>addEventListener('arcade-over', () => (location.search = 'thanks'))</script>`);
  const game = await new Cabinet(page.locator('arcade-frogger-simple')).whenLoaded();
  await game.button('Play').click();
  await game.press('p');
  await page.reload();
  await game.button('Resume').click();
  await game.waitOutCount();
  await game.press('ArrowUp');
  await page.clock.resume();
  await page.waitForURL(/thanks/);
  await expect(game.part('high-score')).toHaveText('10');
  await expect(game.button('Play')).toBeVisible();
});

test('options that came as text, as from React, stop the game until they are set', async ({
  page,
  embed,
}) => {
  await embed(`${script('arkanoid')}<arcade-arkanoid options="[object Object]"></arcade-arkanoid>`);
  const game = new Cabinet(page.locator('arcade-arkanoid'));
  await game.whenLoaded();
  await expect(page.getByRole('alert')).toContainText('Option "options" must be a property');
  await expect(game.button('Play')).toHaveCount(0);
  await game.element.evaluate((own: ArcadeCabinet) => void (own.options = { startLives: 1 }));
  await game.button('Play').click();
  expect(await game.status()).toMatchObject({ lives: 1 });
});
