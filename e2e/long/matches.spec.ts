import type { MatchState as Duel } from '@lilypad-arcade/arkanoid/rules';
import { createModelPlayer as createHopper } from '@lilypad-arcade/frogger-classic/model-player';
import { rules as classic } from '@lilypad-arcade/frogger-classic/rules';
import { createModelPlayer as createJumper } from '@lilypad-arcade/frogger-simple/model-player';
import { rules as simple } from '@lilypad-arcade/frogger-simple/rules';
import { Finger, SimulatedGamepad } from '@lilypad-arcade/playwright';
import { packRun } from '@lilypad-arcade/runs';
import type { Cabinet } from '../support/cabinet.js';
import { playMatch } from '../support/match.js';
import { expect, test } from '../support/test.js';

const VERSUS = 'seed=1&mode=versus';
const KEYS = [
  { up: 'w', left: 'a', down: 's', right: 'd' },
  { up: 'ArrowUp', left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight' },
];
const SWIPES = { up: [0, -40], down: [0, 40], left: [-40, 0], right: [40, 0] };

// A whole match is thousands of frames, and small ones are quick.
test.use({ viewport: { width: 480, height: 640 } });

async function expectResult(game: Cabinet, winner: number) {
  await game.waitOutEnding();
  await expect(game.element.getByRole('heading')).toHaveText(`Player ${winner + 1} wins!`);
  await expect(game.part('tally')).toContainText(winner ? '0 to 1' : '1 to 0');
}
const paddles = async (game: Cabinet) =>
  (await game.state<Duel>()).players.map(({ paddle }) => paddle.x);

test('two play Frogger-simple on one keyboard, and the match is replayed but never ranked', async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-simple', VERSUS);
  await page.evaluate(() =>
    addEventListener('arcade-over', ({ detail }) => Object.assign(window, { detail })),
  );
  await game.press('w', 'ArrowUp', 'Space');
  const winner = await playMatch(game, simple, createJumper, (player, action) =>
    game.press(KEYS[player][action]),
  );
  await game.press('w', 'ArrowUp');
  await expectResult(game, winner);
  expect(await page.evaluate('detail')).toMatchObject({ mode: 'versus', ranked: false, winner });
  await expect(game.part('panel').getByRole('button')).toHaveText([
    /Rematch/,
    'Exit',
    'Last seconds',
    'Watch replay',
    'Start screen',
  ]);
  const record = (await game.record())!;

  await game.button('Watch replay').click();
  await expect(game.element.locator('[aria-live]')).toHaveText(`Player ${winner + 1} wins!`);
  await game.press('Escape', 'Enter');
  expect([await game.phase(), await game.tick()]).toEqual(['playing', 0]);
  await expect(game.part('display')).toContainText(/Player 1.*Player 2/s);

  const viewer = await openGame('frogger-simple', `watch=${packRun({ name: '', record })}`);
  await expect(viewer.element).toContainText(`A match that player ${winner + 1} won.`);
  await expect(viewer.part('player-2')).toContainText('Crossings');
  await expect(viewer.button('Race this run')).toHaveCount(0);

  await page.goto('#/scores');
  await expect(page.getByRole('heading', { name: 'Frogger-simple' })).toBeVisible();
  await expect(page.getByText(/versus/i)).toHaveCount(0);
  await expect(page.getByRole('row')).toHaveCount(0);
});

test('two duel in Arkanoid on two gamepads', async ({ page, openGame, gamepad }) => {
  const game = await openGame('arkanoid', VERSUS);
  const pads = [gamepad, new SimulatedGamepad(page, 1)];
  for (const pad of pads) {
    await pad.plugIn();
    await pad.press('A');
  }
  await pads[0].press('A');
  await pads[0].tilt(-1, 0);
  await pads[1].hold('right');
  await game.advance(240);
  const [left, right] = await paddles(game);
  expect([left < 100, right > 420]).toEqual([true, true]);
  await pads[1].release('right');

  // They sweep from wall to wall, and launch as they turn.
  for (let turn = 0; (await game.phase()) === 'playing'; turn++) {
    for (const [player, pad] of pads.entries()) await pad.tilt((turn + player) % 2 ? 0.5 : -0.5, 0);
    await pads[turn % 2].press('A');
    await game.advance(100);
  }
  const { players, winner } = await game.status();
  expect(players![winner!].score).toBe(5);
  await expectResult(game, winner!);
  await pads[1].press('A');
  expect(await game.phase()).toBe('playing');
});

test.describe('on one touch screen', () => {
  test.use({ hasTouch: true, isMobile: true });

  async function sitDown(game: Cabinet) {
    for (const player of ['Player 1', 'Player 2'])
      await game.element.getByRole('group', { name: player }).getByRole('button').tap();
    await game.button('Play').tap();
    await game.page.clock.runFor(600);
    return [new Finger(game.page), new Finger(game.page)];
  }

  test('two fingers play Frogger-classic, each on its side', async ({ openGame }) => {
    const game = await openGame('frogger-classic', VERSUS);
    const fingers = await sitDown(game);
    const winner = await playMatch(game, classic, createHopper, async (player, action) => {
      const [own, other] = player ? fingers.toReversed() : fingers;
      const [x, restingX] = player ? [260, 100] : [220, 380];
      const [across, down] = SWIPES[action];
      // A swipe may cross the middle, and the other's finger may be down meanwhile.
      await other.down(restingX, 400);
      await own.down(x, 400);
      await own.move(x + across, 400 + down);
      await other.cancel();
    });
    await expectResult(game, winner);
    await game.button('Rematch').tap();
    expect(await game.phase()).toBe('playing');
  });

  test("each end of Arkanoid is one finger's, wherever that then slides", async ({ openGame }) => {
    const game = await openGame('arkanoid', VERSUS);
    const [near, far] = await sitDown(game);
    const at = async (x: number, y: number) =>
      Object.values(await game.toViewport({ x, y })) as [number, number];
    await far.down(...(await at(400, 40)));
    await near.down(...(await at(100, 600)));
    await game.advance(60);
    expect(await paddles(game)).toEqual([100, 400]);
    await near.move(...(await at(450, 100)));
    await far.move(...(await at(150, 500)));
    await game.advance(60);
    expect(await paddles(game)).toEqual([450, 150]);
  });
});
