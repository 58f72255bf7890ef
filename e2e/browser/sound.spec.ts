import { SimulatedGamepad } from '@lilypad-arcade/playwright';
import { listenToAudio } from '../support/audio.js';
import { expect, test } from '../support/test.js';

test('a key unlocks sound, also after the context is suspended again', async ({
  page,
  openGame,
}) => {
  const audio = await listenToAudio(page);
  const game = await openGame('frogger-simple');
  expect(await audio.states()).toEqual([]);
  await game.press('Space');
  await expect.poll(audio.states).toEqual(['running']);
  await audio.suspend();
  await game.press('ArrowLeft');
  await expect.poll(audio.states).toEqual(['running']);
  await game.advance(1);
  expect(await audio.tones()).toBeGreaterThan(0);
});

test('a muted game starts no tone', async ({ page, openGame }) => {
  const audio = await listenToAudio(page);
  const game = await openGame('frogger-simple');
  await game.button('Mute').click();
  await expect.poll(async () => (await audio.states()).length).toBe(1);
  await game.press('Space', 'ArrowLeft');
  await game.advance(30);
  expect(await audio.tones()).toBe(0);
});

test('play does not wait for sound that stays blocked', async ({ page, openGame }) => {
  await page.addInitScript(`
    Object.defineProperty(AudioContext.prototype, 'state', { value: 'suspended' });
    AudioContext.prototype.resume = () => new Promise(() => {});
  `);
  const game = await openGame('frogger-simple');
  await game.press('Space', 'ArrowUp');
  await game.advance(2);
  expect((await game.status()).score).toBe(10);
});

test("while a gamepad's press leaves sound blocked, the game says what would allow it", async ({
  page,
  openGame,
}) => {
  const audio = await listenToAudio(page);
  await page.addInitScript(`
    let allowed = false;
    addEventListener('mousedown', () => (allowed = true), true);
    window.AudioContext = class extends AudioContext {
      constructor() { super(); super.suspend(); }
      resume() { return allowed ? super.resume() : new Promise(() => {}); }
    };
  `);
  const pad = new SimulatedGamepad(page, 1);
  const game = await openGame('arkanoid');
  await pad.plugIn();
  await pad.press('A');
  await expect.poll(audio.states).toEqual(['suspended']);
  await pad.press('left');
  await game.advance(40);
  const notice = game.element.getByText('No sound until you press a key');
  await expect(notice).toBeVisible();
  await game.canvas.click();
  await pad.press('left');
  await expect(game.part('marquee')).toContainText('Start');
  await expect(notice).toHaveCount(0);
});
