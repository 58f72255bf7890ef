import type { State as Bricks } from '@lilypad-arcade/arkanoid/rules';
import { Finger } from '@lilypad-arcade/playwright';
import { Cabinet } from '../support/cabinet.js';
import { expect, test } from '../support/test.js';

async function paddleOf(game: Cabinet, ticks = 2) {
  await game.advance(ticks);
  return (await game.state<Bricks>()).paddle.x;
}

test('one thumb steers, while the other fires, mutes, pauses and resumes', async ({
  page,
  openGame,
}) => {
  const game = await openGame('arkanoid');
  await game.button('Play').tap();
  const [steering, other] = [new Finger(page), new Finger(page)];
  const tap = async (x: number, y: number) => {
    await other.down(x, y);
    await other.up();
  };
  await steering.down(200, 810);
  await steering.move(90, 800);
  await tap(350, 700);
  expect(await paddleOf(game)).toBe(120);
  expect((await game.state<Bricks>()).balls[0].hold).toBeNull();

  await tap(...(await game.placeOf('Mute')));
  await expect(game.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  await tap(...(await game.placeOf('Pause')));
  await tap(...(await game.placeOf('Resume')));
  await expect.poll(() => game.phase()).toBe('playing');
  await steering.move(120, 800);
  expect(await paddleOf(game)).toBe(160);
});

test('a thumb slides from one button of the pad to another, and a near miss does not steer', async ({
  page,
  openGame,
}) => {
  const game = await openGame('arkanoid');
  await game.choose('Settings', 'tap');
  await page.getByLabel('On-screen pad').selectOption('Left hand');
  await game.button('Done').tap();
  await game.button('Play').tap();
  const [thumb, other] = [new Finger(page), new Finger(page)];
  const [x, y] = await game.placeOf('Fire');
  await other.down(x, y - 42);
  await other.up();
  expect(await paddleOf(game)).toBe(260);

  await thumb.down(...(await game.placeOf('Left')));
  const left = await paddleOf(game, 10);
  await thumb.move(...(await game.placeOf('Right')));
  expect([left < 230, await paddleOf(game, 10)]).toEqual([true, 260]);
  await thumb.up();
  expect(await paddleOf(game, 10)).toBe(260);
});

test('a tap whose click claims to be a mouse still gets the hints for touch', async ({
  page,
  openGame,
}) => {
  await page.addInitScript(`addEventListener('click', (event) =>
    Object.defineProperty(event, 'pointerType', { value: 'mouse' }), true)`);
  const game = await openGame('frogger-simple');
  await game.choose('Practice', 'tap');
  await expect(game.button('Practice')).toHaveAttribute('aria-pressed', 'true');
  await expect(game.part('panel')).toContainText('Swipe, or tap');
});

test('on a phone held sideways, the link of a challenge comes into view', async ({
  page,
  openGame,
}) => {
  await page.setViewportSize({ width: 740, height: 340 });
  const game = await openGame('frogger-simple');
  await game.button('Play').tap();
  await game.loseToTraffic();
  await game.waitOutEnding();
  await game.button('Challenge a friend').tap();
  await expect(page.getByLabel('Challenge link')).toBeInViewport({ ratio: 1 });
});

test("the editor's buttons take a second finger, and those of its test play act once", async ({
  page,
}) => {
  await page.goto('#/editor');
  await page.getByRole('button', { name: 'Add round' }).tap();
  await page.getByRole('button', { name: 'Test play' }).tap();
  const game = new Cabinet(page.locator('arcade-arkanoid'));
  await expect(game.part('thumb-area')).toBeVisible();
  const [steering, other] = [new Finger(page), new Finger(page)];
  await steering.down(200, 810);
  await other.down(...(await game.placeOf('Mute')));
  await other.up();
  await expect(game.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  const back = (await page.getByRole('button', { name: 'Back to the editor' }).boundingBox())!;
  await other.down(back.x + 20, back.y + 20);
  await other.up();
  await expect(game.element).toHaveCount(0);
});
