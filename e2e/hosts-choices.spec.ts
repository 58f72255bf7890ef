import { Cabinet } from './support/cabinet.js';
import { script, test } from './support/embed.js';
import { read } from './support/packages.js';
import { expect } from './support/test.js';

const GAME = `${script('frogger-simple')}<arcade-frogger-simple id="game" seed="1" autofocus></arcade-frogger-simple>`;
const SCORES = `scores: { add: async (run) => (window.added = run).id, top: async () => [] }`;

test('every button has a documented part, by which a host hides it alone', async ({
  page,
  embed,
}) => {
  await embed(
    `${GAME}<style>#game::part(exit-button), #game::part(daily-button) { display: none }</style>`,
  );
  const game = await new Cabinet(page.locator('#game')).whenLoaded();
  const parts = new Set<string>();
  async function look() {
    await expect(game.button('Exit')).toHaveCount(0);
    const buttons = game.element.locator('button');
    for (const part of await buttons.evaluateAll((all) => all.map(({ part }) => part[1])))
      parts.add(part);
  }

  await game.openMore();
  await expect(game.button('Practice')).toBeVisible();
  await expect(game.button('Daily challenge')).toHaveCount(0);
  await look();
  await game.button('Play').click();
  await game.advance(2);
  await game.press('p');
  await look();
  await game.press('p');
  await game.waitOutCount();
  await game.loseToTraffic();
  await game.waitOutEnding();
  await look();

  const docs = read('docs/embedding.md');
  expect(parts.size).toBe(16);
  expect([...parts].filter((part) => !docs.includes(`\`${part}\``))).toEqual([]);
});

test("with the page's own scores, the name and the settings outlast a reload", async ({
  page,
  embed,
}) => {
  await embed(`${GAME}<script>game.storage = { ${SCORES} };</script>`);
  const game = await new Cabinet(page.locator('#game')).whenLoaded();
  await game.button('Mute').click();
  await game.press('Space');
  await game.loseToTraffic();
  await game.waitOutEnding();
  await game.element.getByLabel('Your name').fill('Maria');
  await game.press('Enter');
  const other = await page.context().newPage();
  await other.goto(page.url());
  const again = await new Cabinet(other.locator('#game')).whenLoaded();
  await expect(again.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  await other.close();

  await page.reload();
  await game.whenLoaded();
  await game.press('Space');
  await game.loseToTraffic();
  await expect.poll(() => page.evaluate('window.added?.name')).toBe('Maria');

  // The scores went to the page alone.
  await embed(GAME);
  await game.whenLoaded();
  await expect(game.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  await expect(game.part('high-score')).toHaveText('0');
});

test('a page that keeps the settings too has no database opened', async ({ page, embed }) => {
  const settings = 'settings: { get: async () => ({ muted: true }), set: async () => {} }';
  await embed(`${GAME}<script>game.storage = { ${SCORES}, ${settings} };</script>`);
  const game = await new Cabinet(page.locator('#game')).whenLoaded();
  await expect(game.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  await game.press('Space');
  await game.loseToTraffic();
  await expect.poll(() => page.evaluate('window.added?.score')).toBe(10);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
});
