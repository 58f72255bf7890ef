import { openChanged } from './support/changed-game.js';
import { expect, test } from './support/test.js';

for (const [place, changes] of [
  ['step', 'rules: { ...game.rules, step: (...given) => (fail(), game.rules.step(...given)) }'],
  ['view', 'createView: () => ({ draw: (...given) => (fail(), view.draw(...given)) })'],
]) {
  test(`an exception in the ${place} stops play once, says so, and keeps the last save`, async ({
    page,
    openGame,
    faults,
  }) => {
    await openGame('frogger-simple');
    const game = await openChanged(page, changes);
    await game.press('Space');
    await game.advance(150);
    await page.evaluate('window.broken = true');
    await page.clock.runFor(1000);
    await game.press('Space', 'p');
    await expect(game.element.getByRole('alert')).toContainText('Your last save is kept');
    await expect(game.part('panel')).not.toContainText('A bug');
    expect(await game.phase()).toBe('paused');
    await expect.poll(() => faults).toEqual([expect.stringContaining('A bug in the game')]);
    faults.length = 0;

    await page.evaluate('window.broken = false');
    await game.button('Start screen').click();
    await game.button('Continue').click();
    expect(await game.tick()).toBe(121);
    await game.whenDrawn();
  });
}

for (const [place, changes] of [
  ['a replay', 'rules: { ...game.rules, step: (...given) => (fail(), game.rules.step(...given)) }'],
  ['the last words', 'describeEnd: fail'],
  ['the status', 'rules: { ...game.rules, status: (state) => (fail(), game.rules.status(state)) }'],
]) {
  test(`one in ${place} is contained too, and Exit still works`, async ({
    page,
    openGame,
    faults,
  }) => {
    await openGame('frogger-simple');
    const game = await openChanged(page, changes);
    await game.press('Space');
    await game.loseToTraffic();
    await game.waitOutEnding();
    await game.button('Watch replay').click();
    await page.evaluate('window.broken = true');
    await page.clock.runFor(300);
    await game.press('Escape');
    await expect(game.element.getByRole('alert')).toContainText('because of an error');
    await expect.poll(() => faults).toEqual([expect.stringContaining('A bug in the game')]);
    await game.button('Exit').click();
    await expect(page.getByRole('link', { name: 'Arkanoid' })).toBeVisible();
    // Exit prepares another run, which may meet the same bug.
    expect(faults.splice(0).filter((fault) => !fault.includes('A bug in the game'))).toEqual([]);
  });
}

test('play waits for art that a view loads, and stops if that fails', async ({
  page,
  openGame,
}) => {
  await openGame('frogger-simple');
  await page.evaluate('window.art = Promise.withResolvers(); 0');
  const game = await openChanged(page, 'createView: () => ({ ...view, load: () => art.promise })');
  await game.press('Space');
  await page.clock.runFor(500);
  expect(await game.tick()).toBe(0);
  await page.evaluate('art.resolve()');
  await game.advance(5);

  await page.evaluate('window.art = Promise.withResolvers(); 0');
  await game.press('p');
  await game.button('Restart').click();
  await page.evaluate('art.reject(new TypeError())');
  await expect(game.element.getByRole('alert')).toContainText('did not load');
  expect([await game.phase(), await game.tick()]).toEqual(['paused', 0]);
});
