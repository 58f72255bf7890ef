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
