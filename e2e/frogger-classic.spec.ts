import { createBot } from '@lilypad-arcade/frogger-classic/bot';
import { rules, type MatchState, type State } from '@lilypad-arcade/frogger-classic/rules';
import { expect, test } from './support/test.js';

test('a single crossing reaches a home, and scores in its own table', async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-classic');
  await game.element.getByRole('radio', { name: 'Single crossing' }).check();
  await game.press('Space');
  await game.playLike(rules, createBot(), (run) => run.status.outcome === 'won');
  await expect(game.element.getByRole('heading', { name: 'You win' })).toBeAttached();
  await expect(game.element.getByRole('listitem')).toHaveCount(1);

  const { score } = await game.status();
  await page.goto('#/scores');
  await expect(page.getByRole('table', { name: 'Single crossing' })).toContainText(String(score));
  await expect(page.getByRole('table', { name: 'Frogger-classic Arcade' })).toHaveCount(0);
});

test('an arcade run fills a home, loses a life and plays on', async ({ openGame }) => {
  const game = await openGame('frogger-classic');
  const filled = ({ homes }: State) => homes.filter((home) => home.filled).length;
  await game.press('Space');
  await game.playLike(rules, createBot(), ({ state }) => filled(state as State) === 1);
  await game.advance(60);
  expect(filled(await game.state<State>())).toBe(1);
  const { score, lives } = await game.status();
  expect(lives).toBe(3);
  await expect(game.part('score')).toHaveText(String(score));

  await game.press('ArrowDown');
  await game.advance(10);
  expect((await game.state<State>()).interlude?.reason).toBe('edge');
  await game.advance(90);
  expect(await game.status()).toMatchObject({ score, lives: 2, outcome: 'playing' });
  await expect(game.part('lives')).toHaveText('2');
  await expect(game.part('cabinet').locator('[aria-live]')).toHaveText('Life lost, 2 left');
  const state = await game.state<State>();
  expect([state.interlude, filled(state)]).toEqual([null, 1]);
});

test('in a match each frog lines up by its own keys, and a death costs no level', async ({
  openGame,
}) => {
  const game = await openGame('frogger-classic');
  await game.element.getByRole('radio', { name: 'Versus' }).check();
  await expect(game.element.getByText('Race to the lit home.').first()).toBeAttached();
  for (const key of ['KeyW', 'ArrowUp', 'Space']) await game.press(key);
  await game.advance(10);
  await game.press('KeyA');
  await game.press('ArrowRight');
  await game.advance(360);
  const lined = await game.state<MatchState>();
  expect([lined.phase, ...lined.players.map(({ frog }) => frog.x)]).toEqual(['race', 192, 480]);

  await game.press('ArrowDown');
  await game.advance(10);
  const { players } = await game.state<MatchState>();
  expect(players.map(({ death }) => death?.reason)).toEqual([undefined, 'edge']);
  await game.advance(70);
  expect((await game.state<MatchState>()).players[1]).toMatchObject({
    death: null,
    frog: { x: 432 },
  });
  expect(await game.status()).toMatchObject({ score: 0, outcome: 'playing' });
});
