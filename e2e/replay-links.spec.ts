import { readFileSync } from 'node:fs';
import { createBot as arkanoidBot } from '@lilypad-arcade/arkanoid/bot';
import { rules as arkanoid } from '@lilypad-arcade/arkanoid/rules';
import { createRun, IDLE } from '@lilypad-arcade/engine';
import { SKILLS } from '@lilypad-arcade/engine/model-player';
import { createBot as classicBot } from '@lilypad-arcade/frogger-classic/bot';
import { createModelPlayer as classicModel } from '@lilypad-arcade/frogger-classic/model-player';
import { rules as classic } from '@lilypad-arcade/frogger-classic/rules';
import { createBot as simpleBot } from '@lilypad-arcade/frogger-simple/bot';
import { createModelPlayer as simpleModel } from '@lilypad-arcade/frogger-simple/model-player';
import { rules as simple } from '@lilypad-arcade/frogger-simple/rules';
import { packRun, replayFile } from '@lilypad-arcade/runs';
import { HOSTS, test as hostTest } from './support/hosts.js';
import { expect, test } from './support/test.js';
import { visit } from './support/visit.js';

const THREE_MINUTES = 3 * 3600;

function played(rules, player, ticks, options = {}) {
  const run = createRun(rules, { seed: 4_000_000_000, options });
  while (run.tick < ticks && run.status.outcome === 'playing') run.step(player(run.state));
  return run;
}

const packed = (run, name = 'Pip') => packRun({ name, record: run.record() });
const shortRun = (options = {}) =>
  played(simple, simpleBot(), 600, { width: 390, height: 700, ...options });

test('three minutes of either Frogger fit a link of 2,000 characters', () => {
  for (const [rules, bot, model] of [
    [simple, simpleBot, simpleModel],
    [classic, classicBot, classicModel],
  ]) {
    const models = Object.values(SKILLS).map((skill) => model({ skill, seed: 1 }));
    for (const player of [bot(), ...models]) {
      const run = played(rules, player, THREE_MINUTES, { startLives: 99 });
      const text = packRun({ name: '蛙'.repeat(20), record: run.record(), day: '2027-03-14' });
      const link = `https://arcade.example.org/lilypad/#/play/${rules.id}?watch=${text}`;
      expect(run.tick).toBe(THREE_MINUTES);
      expect(link.length).toBeLessThanOrEqual(2000);
    }
  }
});

for (const hostName of HOSTS) {
  hostTest.describe(hostName, () => {
    hostTest.use({ hostName });

    hostTest('a shared link shows the run, and leaves a save alone', async ({ page, host }) => {
      const game = await host.open();
      await game.press('Space');
      await game.loseToTraffic();
      const { score } = await game.status();
      await game.waitOutEnding();
      await game.button('Watch replay').click();
      await game.button('Share').click();
      const link = await game.element.getByLabel('Replay link').inputValue();
      await game.button('Close').click();
      await game.button('Restart').click();
      await game.advance(30);
      await game.press('p');

      await page.goto('about:blank');
      await page.goto(`${link}).`);
      await expect(game.part('panel')).toContainText(`Player scored ${score} and reached level 1.`);
      await game.button('Close').click();
      await game.button('Continue').click();
      expect(await game.tick()).toBe(30);
    });
  });
}

test("a friend's run plays to its score, and none of it becomes the viewer's", async ({
  page,
  openGame,
}) => {
  await page.addInitScript(`window.heard = [];
    for (const type of ['start', 'pause', 'resume', 'over'])
      addEventListener('arcade-' + type, () => heard.push(type));`);
  const run = shortRun();
  const { score, level } = run.status;
  const game = await openGame('frogger-simple', `watch=${packed(run, '<b>Pip</b>')}`);
  await expect(game.part('panel')).toContainText(
    `<b>Pip</b> scored ${score} and reached level ${level}.`,
  );
  await game.element.getByLabel('Seek').fill('8');
  await page.setViewportSize({ width: 700, height: 500 });
  await game.element.getByLabel('Replay speed').selectOption('4×');
  await page.clock.runFor(700);
  await expect(game.button('Play replay')).toBeVisible();
  await expect(game.part('score')).toHaveText(String(score));
  await expect(game.part('high-score')).toHaveText('0');
  expect(await page.evaluate('heard')).toEqual([]);

  await game.button('Race this run').click();
  await expect(game.button('Play')).toBeVisible();
  await expect(game.part('score')).toHaveText('0');
  await expect.poll(async () => (await game.snapshot()).seed).toBe(run.seed);
  await visit(page, '#/settings');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export backup' }).click();
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8'))).toMatchObject({
    scores: [],
    saves: [],
    progress: [],
  });
});

test('a race from a replay keeps its ghost through a reload, and in another tab', async ({
  page,
  context,
  openGame,
}) => {
  const game = await openGame('frogger-simple', `watch=${packed(shortRun())}`);
  await game.button('Race this run').click();
  await game.button('Play').click();
  await expect(game.part('gap')).toBeVisible();
  await game.advance(5);
  await game.press('p');
  await expect(page).toHaveURL(/frogger-simple$/);
  await page.reload();
  await expect(game.button('Resume')).toBeVisible();
  await expect(game.part('gap')).toBeVisible();
  expect(await game.tick()).toBe(5);

  const other = await context.newPage();
  await other.goto('#/play/frogger-simple');
  await expect(other.locator('[part~=gap]')).toBeVisible();
});

test('a head start is named, and a replay that cannot be shown gets one sentence', async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-simple', `watch=${packed(shortRun({ startScore: 9000 }))}`);
  await expect(game.part('panel')).toContainText('This run had a head start');
  await expect(game.button('Race this run')).toHaveCount(0);

  const record = shortRun().record();
  const changed = (changes) => packRun({ name: 'Pip', record: { ...record, ...changes } });
  for (const [source, words] of [
    [changed({}).slice(0, -9), 'is damaged'],
    ['device.gone', 'is not kept here'],
    [changed({ rulesVersion: 1 }), 'under other rules'],
    [changed({ ticks: 3_000_000 }), 'too long'],
    [changed({ game: 'arkanoid' }), 'of another game'],
    [changed({ options: { level: 0 } }), 'is damaged'],
  ]) {
    await visit(page, `#/play/frogger-simple?watch=${source}`);
    await expect(game.element.getByRole('alert')).toContainText(words);
    await expect(game.button('Play')).toBeVisible();
  }
});

test('a run too long for a link is shared as a file, which opens under More or by a drop', async ({
  page,
  openGame,
}) => {
  const run = played(arkanoid, arkanoidBot(), 2 * THREE_MINUTES);
  const text = await replayFile({ name: 'Pip', record: run.record() }).text();
  const game = await openGame('arkanoid');
  const choosing = page.waitForEvent('filechooser');
  await game.choose('Open replay');
  await (await choosing).setFiles({ name: 'a.json', mimeType: '', buffer: Buffer.from(text) });
  await expect(game.part('panel')).toContainText(
    `Pip scored ${run.status.score.toLocaleString('en')} `,
  );
  const download = page.waitForEvent('download');
  await game.button('Share').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toBe(text);
  await game.button('Close').click();

  const drop = async (content) => {
    const dataTransfer = await page.evaluateHandle((given) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([given], 'dropped'));
      return transfer;
    }, content);
    await game.canvas.dispatchEvent('drop', { dataTransfer });
  };
  await drop('A shopping list');
  await expect(game.element.getByRole('alert')).toHaveText('This file is not a replay.');
  await drop(text);
  await expect(game.button('Pause replay')).toBeVisible();
});

test('a long record shows its progress, and can be closed meanwhile', async ({ page }) => {
  // Real time passes here, and each tick is made to cost some, as on a slow phone.
  await page.addInitScript(`{
    const now = performance.now.bind(performance);
    let calls = 0;
    performance.now = () => now() + 5 * calls++;
  }`);
  const run = createRun(simple, { seed: 1 });
  while (run.tick < 300_000) run.step(IDLE);
  await page.goto(`#/play/frogger-simple?watch=${packed(run)}`);
  const progress = page.getByRole('progressbar', { name: 'Opening the replay' });
  await expect(progress).toHaveAttribute('value', /^0\.0*[1-9]/);
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
});
