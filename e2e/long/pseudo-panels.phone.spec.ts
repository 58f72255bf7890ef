import { createModelPlayer as createPaddler } from '@lilypad-arcade/arkanoid/model-player';
import { rules as arkanoid } from '@lilypad-arcade/arkanoid/rules';
import { createModelPlayer as createHopper } from '@lilypad-arcade/frogger-classic/model-player';
import { rules as classic } from '@lilypad-arcade/frogger-classic/rules';
import { createModelPlayer as createJumper } from '@lilypad-arcade/frogger-simple/model-player';
import { rules as simple } from '@lilypad-arcade/frogger-simple/rules';
import type { Cabinet } from '../support/cabinet.js';
import { expect, test } from '../support/languages/proofreader.js';
import { skipToMatchEnd } from '../support/match.js';

const VERSUS = 'seed=1&mode=versus';

const seat = (game: Cabinet, player: number) =>
  game.element.getByRole('group', { name: `Player ${player}` });

test('rebinding and the pad read well in a longer language', async ({
  openGame,
  proofreader,
  gamepad,
}) => {
  const game = await openGame('arkanoid', VERSUS);
  const dialog = game.part('settings');
  const listen = (name: string) => dialog.getByRole('button', { name: `Change ${name}:` }).click();
  async function inspect(notice: string) {
    await expect(dialog.getByRole('status').first()).toContainText(notice);
    await proofreader.inspect(notice, dialog);
  }
  async function rebind(action: string, key: string, notice: string) {
    await listen(`key for ${action}`);
    await game.press(key);
    await inspect(notice);
  }

  await game.choose('Settings');
  await listen('key for Left for player 1');
  await inspect('Press a key');
  await game.press('p');
  await inspect('is the key for Pause');
  await rebind('Left for player 2', 'Shift', 'is now Shift Left');
  await dialog.getByLabel('Controls for').selectOption('Arkanoid');
  await rebind('Rewind', 'Control', 'belongs to the browser');
  await rebind('Rewind', 'Enter', 'starts games');
  await rebind('Rewind', 'p', 'which gets R');
  await rebind('Fullscreen', 'd', 'which keeps');
  await expect(dialog.getByRole('alert')).toContainText('does not work as Right for player 1');
  await game.button('Done').click();
  await proofreader.inspect('a clash, by the seats', game.part('panel'));

  await game.choose('Settings');
  await dialog.getByLabel('Controls for').selectOption('Arkanoid');
  await gamepad.plugIn();
  await listen('button for Pause');
  await inspect('Press a button');
  await gamepad.press('A');
  await inspect('works the menus');
  await game.button('Reset controls').click();
  await inspect('back to their defaults');

  await dialog.getByLabel('On-screen pad').selectOption('Left hand');
  await game.button('Done').tap();
  await game.element.getByText('Solo').tap();
  await game.button('Play').tap();
  await proofreader.inspect('the on-screen pad', game.part('pad'));
});

test('seats read well in a longer language', async ({ openGame, proofreader, gamepad }) => {
  const game = await openGame('frogger-simple', VERSUS);
  const inspect = (place: string) => proofreader.inspect(place, game.part('panel'));
  await game.press('w');
  await expect(seat(game, 1)).toContainText('Ready');
  await inspect('keys');
  await gamepad.plugIn();
  await gamepad.press('A');
  await expect(seat(game, 2)).toContainText('Gamepad 1');
  await inspect('a gamepad');
  await gamepad.unplug();
  await expect(seat(game, 2)).toContainText('Missing');
  await inspect('a lost gamepad');
  for (const player of [1, 2])
    await seat(game, player).getByRole('button', { name: 'Leave' }).tap();
  await game.button('Play').tap();
  await game.advance(2);
  await proofreader.inspect('against the computer', game.part('cabinet'));
  await game.press('p');
  await expect(seat(game, 1)).toContainText('All controls');
  await inspect('one player, paused');
});

const ENDS: Record<string, (game: Cabinet) => Promise<void>> = {
  'frogger-simple': (game) => skipToMatchEnd(game, simple, createJumper),
  'frogger-classic': (game) => skipToMatchEnd(game, classic, createHopper),
  arkanoid: (game) => skipToMatchEnd(game, arkanoid, createPaddler),
};

for (const [id, end] of Object.entries(ENDS)) {
  test(`a match of ${id} reads well in a longer language`, async ({ openGame, proofreader }) => {
    const game = await openGame(id, VERSUS);
    const inspect = (place: string) => proofreader.inspect(place, game.part('cabinet'));
    await inspect('empty seats');
    for (const player of [1, 2]) await seat(game, player).getByRole('button').tap();
    await inspect('a shared screen');
    await game.button('Play').tap();
    await game.advance(2);
    await inspect('in play');
    await end(game);
    await game.waitOutEnding();
    await expect(game.part('tally')).toBeVisible();
    await inspect('the end');
  });
}
