import type { State as Bricks } from '@lilypad-arcade/arkanoid/rules';
import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import type { State as Frog } from '@lilypad-arcade/frogger-classic/rules';
import { Finger } from '@lilypad-arcade/playwright';
import { expect, test } from './support/test.js';

for (const [id, hint] of [
  ['frogger-classic', /Hop\s*Swipe, or tap/],
  ['arkanoid', /Move\s*Drag.*Launch, fire\s*Tap/s],
] as const) {
  test(`${id} has its field at the top, and all below it for a thumb`, async ({ openGame }) => {
    const game = await openGame(id);
    const field = (await game.canvas.boundingBox())!;
    await game.button('Play').tap();
    await expect(game.part('thumb-area')).toContainText(hint);
    const area = (await game.part('thumb-area').boundingBox())!;
    expect(await game.canvas.boundingBox()).toEqual(field);
    expect([field.y, field.width, area.y + area.height]).toEqual([56, 390, 844]);
    expect(area.y).toBeCloseTo(field.y + field.height, 0);
  });
}

test('a swipe in the thumb area hops, and its knob leans that way', async ({ page, openGame }) => {
  const game = await openGame('frogger-classic');
  await game.button('Play').tap();
  const { x } = (await game.state<Frog>()).frog;
  const finger = new Finger(page);
  await finger.down(250, 700);
  await finger.move(190, 700);
  await expect(game.element.locator('.knob')).toHaveCSS('translate', '-26px');
  await finger.up();
  await game.advance(20);
  expect((await game.state<Frog>()).frog.x).toBeLessThan(x);
});

test('a thumb that stays down through a pause steers again', async ({ page, openGame }) => {
  const game = await openGame('arkanoid');
  await game.choose('Practice', 'tap');
  await game.button('Play').tap();
  await expect(game.button('Hold to rewind')).toBeVisible();
  await game.button('Hold to rewind').tap({ trial: true });
  const finger = new Finger(page);
  await finger.down(200, 780);
  await game.element.evaluate((element: ArcadeCabinet) => (element.pause(), element.resume()));
  await finger.move(90, 780);
  await game.advance(2);
  expect((await game.state<Bricks>()).paddle.x).toBe(120);
});

test('More stays under the thumb, and the field stays put when a key is used', async ({
  openGame,
}) => {
  const game = await openGame('frogger-classic');
  const place = await game.placeOf('More');
  await game.button('More').tap();
  await expect(game.button('Settings')).toBeInViewport();
  expect(await game.placeOf('More')).toEqual(place.map((pixels) => expect.closeTo(pixels, 0)));
  await game.button('Play').tap();
  const field = await game.canvas.boundingBox();
  await game.press('ArrowUp');
  await expect(game.part('thumb-area')).toHaveCount(0);
  expect(await game.canvas.boundingBox()).toEqual(field);
});
