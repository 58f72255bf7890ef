import { playRecord } from '@lilypad-arcade/engine';
import { rules, type MatchState } from '@lilypad-arcade/frogger-simple/rules';
import { SimulatedGamepad } from '@lilypad-arcade/playwright';
import type { Cabinet } from './support/cabinet.js';
import { expect, test } from './support/test.js';

test.use({ viewport: { width: 800, height: 600 } });

const VERSUS = 'seed=1&mode=versus';

const seat = (game: Cabinet, player: number) =>
  game.element.getByRole('group', { name: `Player ${player}` });
const columns = async (game: Cabinet) =>
  (await game.state<MatchState>()).players.map(({ column }) => column);

/** Starts a match, and waits until its frogs can move. Returns what tells how far each has gone sideways. */
async function race(game: Cabinet, start = () => game.press('Space')) {
  await start();
  while ((await game.state<MatchState>()).phase !== 'race') await game.advance(30);
  const from = await columns(game);
  return async () => {
    await game.advance(2);
    return (await columns(game)).map((column, player) => column - from[player]);
  };
}

test("a match's code is fetched when it is chosen, and arrows then join", async ({
  page,
  openGame,
}) => {
  const fetched: string[] = [];
  page.on(
    'response',
    (response) =>
      void response.text().then(
        (text) => fetched.push(text),
        () => {},
      ),
  );
  const has = (words: string) => fetched.some((text) => text.includes(words));
  const game = await openGame('frogger-simple');
  expect([has('Three crossings to'), has('Press to join')]).toEqual([false, false]);

  await game.element.getByText('Versus').click();
  await game.whenLoaded();
  await expect.poll(() => [has('Three crossings to'), has('Press to join')]).toEqual([true, true]);
  await game.press('ArrowLeft');
  await expect(seat(game, 2)).toContainText('Ready');
  await expect(seat(game, 1)).toContainText('Press to join');
  await game.openMore();
  await expect(game.element.locator('#more').getByRole('button')).toHaveText([
    /replay/,
    'Settings',
  ]);
});

test('Play waits for a match that is slow to arrive, and one that fails says so', async ({
  page,
  openGame,
  faults,
}) => {
  const game = await openGame('frogger-simple');
  let release!: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/assets/*.js', (route) => held.then(() => route.continue()));
  await game.element.getByText('Versus').click();
  await game.press('ArrowLeft', 'Space');
  await expect(game.element.getByRole('status')).toHaveText('Loading…');
  expect(await game.phase()).toBe('ready');
  release();
  await expect.poll(() => game.phase()).toBe('playing');
  await game.advance(5);
  expect((await game.status()).players).toHaveLength(2);

  await page.unrouteAll();
  const other = await openGame('arkanoid');
  await page.route('**/assets/*.js', (route) => route.abort());
  await other.element.getByText('Versus').click();
  await expect(other.element.getByRole('alert')).toContainText('did not load');
  faults.length = 0;
  await other.element.getByText('Solo').click();
  await expect(other.button('Play')).toBeVisible();
});

test("a player's choice of Versus gives way to a page's options, and a page can hide it", async ({
  page,
  openGame,
}) => {
  const game = await openGame('arkanoid');
  await game.part('mode-versus').click();
  await expect(game.part('seats')).toBeVisible();
  await game.element.evaluate((element) => Object.assign(element, { options: { rows: 3 } }));
  await expect(game.part('panel')).toContainText('Clear this screen to win.');

  await game.element.evaluate((element) => Object.assign(element, { options: undefined }));
  await expect(game.part('mode-versus')).toBeVisible();
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('::part(mode-versus) { display: none }');
    document.adoptedStyleSheets.push(sheet);
  });
  await expect(game.part('mode-versus')).toBeHidden();
});

test('whoever only presses Play has every control, against the chosen computer', async ({
  openGame,
}) => {
  const game = await openGame('frogger-simple', VERSUS);
  await game.element.getByLabel('Expert').click();
  const moved = await race(game);
  await game.press('ArrowLeft');
  await game.advance(12);
  await game.press('a');
  expect((await moved())[0]).toBe(-2);
  await game.advance(420);
  const { players } = await game.state<MatchState>();
  expect(players[1].row + players[1].crossings).toBeGreaterThan(0);
  await expect(game.part('display')).toContainText('Computer');

  await game.press('p', 'ArrowUp');
  await expect(seat(game, 2)).toContainText('Computer');
  await expect(game.element.getByLabel('Expert')).toBeChecked();
});

test('keys and the mouse each move their own frog, and a reload keeps match and seats', async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-simple', VERSUS);
  await seat(game, 1).getByRole('button', { name: 'Use the mouse' }).click();
  await game.press('d');
  await expect(seat(game, 2)).toContainText(/Ready\s*WASD/);
  await page.clock.runFor(600);
  const moved = await race(game);
  await game.press('d', 'ArrowLeft');
  await page.mouse.move(700, 400);
  await page.mouse.down();
  await page.mouse.move(600, 400);
  await page.mouse.up();
  expect(await moved()).toEqual([-1, 1]);

  await game.press('p');
  const before = await game.snapshot();
  await page.reload();
  await expect(game.button('Resume')).toBeVisible();
  await expect(seat(game, 1)).toContainText('Mouse');
  expect(await game.snapshot()).toEqual(before);
  await game.press('Space');
  await game.waitOutCount();
  await game.press('a');
  expect(await moved()).toEqual([-1, 0]);
  expect(playRecord(rules, (await game.record())!).snapshot()).toEqual(await game.snapshot());
});

test('a lost pad pauses the match, and keeps its seat in another slot', async ({
  page,
  openGame,
  gamepad: first,
}) => {
  const game = await openGame('frogger-simple', VERSUS);
  const second = new SimulatedGamepad(page, 1);
  for (const pad of [first, second]) {
    await pad.plugIn();
    await pad.press('A');
  }
  expect(await game.phase(), 'joining does not start the match').toBe('ready');
  const moved = await race(game, () => second.press('A'));
  await game.press('a', 'ArrowLeft');
  await second.press('right');
  expect(await moved()).toEqual([0, 1]);

  await first.unplug();
  expect(await game.phase()).toBe('paused');
  await expect(game.element.getByRole('alert')).toContainText('gamepad of player 1 is missing');
  await second.press('Start', 'B');
  await game.press('Space');
  expect(await game.phase()).toBe('paused');

  const back = new SimulatedGamepad(page, 2);
  await back.plugIn();
  await expect(seat(game, 1)).toContainText(/Ready\s*Gamepad 3/);
  await back.press('Start');
  await game.waitOutCount();
  await back.press('left');
  expect(await moved()).toEqual([-1, 1]);
});

test("a seat's keys are rebound, and a clash with the cabinet's is reported either way", async ({
  openGame,
}) => {
  const game = await openGame('frogger-simple', VERSUS);
  const dialog = game.part('settings');
  const rebind = async (action: string, key: string) => {
    await dialog.getByRole('button', { name: `Change key for ${action}:` }).click();
    await game.press(key);
  };
  await game.choose('Settings');
  await rebind('Left for player 1', 'p');
  await expect(dialog).toContainText('P is the key for Pause. Nothing was changed.');
  await rebind('Left for player 1', 'q');
  await rebind('Right for player 1', 'l');
  await expect(dialog).toContainText('L was in use for Right for player 2, which keeps →.');

  await dialog.getByLabel('Controls for').selectOption('Frogger-simple');
  await rebind('Fullscreen', 's');
  const clash = 'S is the key for Fullscreen, so it does not work as Down for player 1.';
  await expect(dialog.getByRole('alert')).toContainText(clash);
  await game.button('Done').click();
  await expect(game.element.getByRole('alert')).toContainText(clash);

  await game.press('q', 'ArrowUp');
  const moved = await race(game);
  await game.press('a', 'q', 'ArrowRight');
  expect(await moved()).toEqual([-1, 1]);
  await game.advance(12);
  await game.press('l');
  expect(await moved()).toEqual([0, 1]);
});
