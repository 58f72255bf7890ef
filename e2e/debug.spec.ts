import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { rules } from '@lilypad-arcade/arkanoid/rules';
import { playRecord } from '@lilypad-arcade/engine';
import type { Page } from '@playwright/test';
import { Cabinet } from './support/cabinet.js';
import { expect, test } from './support/test.js';

const DEBUG_CHUNK = /\/assets\/(debug-tools|hit-shapes)-/;

const setDebug = (game: Cabinet, on: boolean) =>
  game.element.evaluate((element, force) => element.toggleAttribute('debug', force), on);
const toolsOf = (game: Cabinet) => game.element.getByRole('group', { name: 'Debug tools' });
const pictureOf = (game: Cabinet) =>
  game.canvas.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

async function debugging(game: Cabinet) {
  await setDebug(game, true);
  await expect(game.button('Hit shapes')).toBeEnabled();
  return game;
}

async function savedRecord(page: Page, save: () => Promise<void>) {
  const download = page.waitForEvent('download');
  await save();
  return JSON.parse(readFileSync(await (await download).path(), 'utf8'));
}

test('the tools are fetched only on request; they hold, step, slow, and save a record that plays in Node', async ({
  page,
  openGame,
}) => {
  const fetched: string[] = [];
  page.on('request', (request) =>
    fetched.push(...(DEBUG_CHUNK.exec(request.url())?.slice(1) ?? [])),
  );
  const game = await openGame('arkanoid');
  await game.press('Space', '/', '.');
  await game.advance(5);
  expect(fetched).toEqual([]);
  await debugging(game);
  expect(fetched).toEqual(['debug-tools', 'hit-shapes']);

  await game.press('Space', 'Space');
  await page.keyboard.down('ArrowLeft');
  await game.advance(20);
  await page.keyboard.up('ArrowLeft');
  await game.press('/');
  const held = await game.snapshot();
  await page.clock.runFor(100);
  await expect(game.part('panel')).toBeHidden();
  await game.press('Shift+Comma', ',');
  await expect(toolsOf(game)).toContainText('Tick 9 of 20');
  await expect(game.element.getByRole('group', { name: 'Game state' })).toContainText(
    'roundTicks 9',
  );
  // The mouse crosses the field on its way to the button, and must not steer.
  await game.canvas.hover();
  await game.button('Step forward').click();
  await game.press('Shift+Period');
  expect(await game.snapshot()).toEqual(held);

  const withShapes = await pictureOf(game);
  await game.press('h');
  expect((await pictureOf(game)) === withShapes).toBe(false);

  await game.press('-', '-', '/');
  await page.clock.runFor(400);
  expect(await game.tick()).toBe(26);
  const record = await savedRecord(page, () => game.press('x'));
  expect(playRecord(rules, record).snapshot()).toEqual(await game.snapshot());
  await expect(toolsOf(game)).toContainText('Saved arkanoid-seed-1-tick-26.json.');

  await page.clock.resume();
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
});

test('a death is stepped back from and tried another way, unranked, beside a saved run', async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-simple');
  await game.press('Space', 'ArrowUp');
  await game.advance(3);
  const ranked = await game.snapshot();
  await page.evaluate(`window.ranked = [];
    for (const type of ['start', 'over']) addEventListener('arcade-' + type, (event) => ranked.push(event.detail.ranked))`);
  await debugging(game);
  await expect(game.part('panel')).toContainText('Debug mode: runs are not ranked or saved.');
  await game.press('Space');
  await game.loseToTraffic();
  await game.press(',', '.');
  expect(await game.phase()).toBe('over');
  await expect(game.part('panel')).toBeHidden();
  await game.press(',');
  // A look at the console pauses, but brings no panel and loses no press.
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect(game.part('panel')).toBeHidden();
  await game.press('ArrowDown', 'Shift+Period');
  expect([await game.phase(), await game.state()]).toMatchObject(['playing', { frog: { row: 0 } }]);

  await setDebug(game, false);
  await expect(toolsOf(game)).toBeHidden();
  await expect(game.part('marks')).toHaveText('Debug: not ranked');
  await game.press('p');
  await game.waitOutCount();
  await game.loseToTraffic();
  await game.waitOutEnding();
  await expect(game.button('Watch replay')).toBeVisible();
  await expect(game.button('Challenge a friend')).toBeHidden();
  expect(await page.evaluate('ranked')).toEqual([false, false, false, false]);

  await page.reload();
  await expect(game.button('Resume')).toBeVisible();
  expect(await game.snapshot()).toEqual(ranked);
});

test('tools or shapes that do not load say so, and the run is still not ranked', async ({
  page,
  openGame,
  faults,
}) => {
  await page.route(DEBUG_CHUNK, (route) => route.abort());
  const game = await openGame('frogger-simple');
  await setDebug(game, true);
  await expect(game.part('panel')).toContainText('The debug tools did not load.');
  await game.press('Space');
  await expect(game.element.getByText('The debug tools did not load.')).toBeVisible();
  await expect(game.part('marks')).toHaveText('Debug: not ranked');

  await page.unroute(DEBUG_CHUNK);
  await page.route('**/assets/hit-shapes-*', (route) => route.abort());
  await page.reload();
  await setDebug(await game.whenLoaded(), true);
  await expect(toolsOf(game)).toContainText('The hit shapes did not load.');
  expect(faults.splice(0).filter((fault) => !fault.includes('ERR_FAILED'))).toEqual([]);
});

test('a game with no shapes has the other tools, and keeps a key that it binds', async ({
  page,
  openGame,
}) => {
  await openGame('frogger-simple');
  await page.evaluate(`{
    const original = document.querySelector('arcade-frogger-simple');
    const bindings = { keys: { ...original.game.bindings.keys, up: ['KeyV'] } };
    customElements.define('plain-game', class extends original.constructor { game = { ...original.game, bindings, debug: undefined }; });
    original.replaceWith(Object.assign(document.createElement('plain-game'), { seed: 1, debug: true }));
  }`);
  const game = new Cabinet(page.locator('plain-game'));
  await game.button('Hold').click();
  await expect(game.button('Hit shapes')).toBeDisabled();
  await game.press('Space', 'v', '.');
  await expect(game.element.getByRole('group', { name: 'Game state' })).toContainText(
    'furthestRow 1',
  );
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a tap is tried on one tick, a held button repeats, and the field stays in view', async ({
    page,
    openGame,
  }) => {
    const game = await openGame('frogger-classic', 'debug&seed=1');
    await game.button('Hold').tap();
    await game.button('Play').tap();
    await game.button('Step forward').tap();
    expect(await game.state()).toMatchObject({ tick: 1, frog: { hopTicksLeft: 0 } });
    await game.canvas.tap();
    await game.button('Step forward').tap();
    expect(await game.state()).toMatchObject({ tick: 2, frog: { hopTicksLeft: 7 } });

    await game.button('Step forward').hover();
    await page.mouse.down();
    await page.clock.runFor(480);
    await page.mouse.up();
    await page.clock.runFor(100);
    expect(await game.tick()).toBe(5);

    await game.button('State').tap();
    const field = (await game.canvas.boundingBox())!;
    expect(field.y + field.height).toBeLessThanOrEqual((await toolsOf(game).boundingBox())!.y);
  });
});

test('a hold lasts through a pause, and in a replay only Save acts, on the tick that shows', async ({
  page,
  openGame,
}) => {
  const game = await debugging(await openGame('frogger-simple'));
  await game.press('Space');
  await game.advance(20);
  await game.press('Shift+Comma', 'p');
  await game.button('Resume').click();
  await page.clock.runFor(100);
  await expect(toolsOf(game)).toContainText('Tick 10 of 20');
  await expect(game.part('panel')).toBeHidden();

  await game.press('/');
  await game.loseToTraffic();
  await game.waitOutEnding();
  await game.button('Watch replay').click();
  await game.element.getByRole('slider').fill('1');
  await expect(game.button('Step forward')).toBeDisabled();
  expect((await savedRecord(page, () => game.button('Save record').click())).ticks).toBe(60);
});
