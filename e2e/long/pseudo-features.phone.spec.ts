import { createRun, IDLE } from '@lilypad-arcade/engine';
import { rules } from '@lilypad-arcade/frogger-simple/rules';
import { challengeQuery, packRun } from '@lilypad-arcade/runs';
import { expect, test } from '../support/languages/proofreader.js';
import { fixture, importBackup } from '../support/storage.js';

const CLAIM = { game: rules.id, mode: 'standard', seed: 1, rulesVersion: rules.version };

/** A run of Bo's that scores 10 at once, and is given up. */
function packedRun(options = {}) {
  const run = createRun(rules, { seed: 1, options: { width: 320, height: 500, ...options } });
  run.step({ held: [], pressed: ['up'] });
  run.step(IDLE);
  return packRun({ name: 'Bo', record: run.record()! });
}

test('a daily run, its save and practice', async ({ openGame, proofreader }) => {
  const game = await openGame('frogger-simple', '');
  await game.choose('Daily challenge');
  await proofreader.inspect('daily, start', game.element);
  await game.press('Space', 'ArrowUp');
  await game.advance(2);
  await game.button('Pause').click();
  await game.page.clock.fastForward('24:30:00');
  await proofreader.inspect('past daily, paused', game.element);
  await game.button('Start screen').click();
  await expect(game.button('Continue')).toBeVisible();
  await proofreader.inspect('past daily, saved', game.element);
  await game.choose('Practice');
  await proofreader.inspect('practice, start', game.element);
});

test('a race, from its link to its result', async ({ openGame, proofreader }) => {
  const query = challengeQuery({ ...CLAIM, score: 10, name: 'Bo' }, packedRun());
  const game = await openGame('frogger-simple', query.toString());
  await expect(game.part('panel')).toContainText('Can you beat their ghost?');
  await game.openMore();
  await proofreader.inspect('race, start', game.element);
  await game.press('Space');
  await game.advance(10);
  await expect(game.part('gap')).toContainText('Finished');
  await proofreader.inspect('race, in play', game.element);
  await game.loseToTraffic();
  await game.waitOutEnding();
  await expect(game.part('panel')).toContainText('New best!');
  await proofreader.inspect('race, result', game.element);
});

test('a replay from a link, and links that fail', async ({ page, openGame, proofreader }) => {
  const game = await openGame('frogger-simple', `watch=${packedRun()}`);
  await game.button('Share').click();
  await expect(page.getByLabel('Replay link')).toBeVisible();
  await proofreader.translated(
    'replay, shared',
    () => expect(game.part('close-replay-button')).toBeInViewport({ ratio: 1 }),
    game.element,
  );
  for (const [query, text] of [
    [`watch=${packedRun({ level: 2 })}`, 'head start'],
    ['watch=device.gone', 'This replay is not kept here'],
    ['race=device.gone', 'This ghost is not kept here'],
    [challengeQuery({ ...CLAIM, score: 12_500, name: 'Bo' }), 'Bo scored 12,500'],
  ] as const) {
    await page.goto(`#/play/frogger-simple?${query.toString()}`);
    await expect(game.part('panel')).toContainText(text);
    await proofreader.inspect(text, game.element);
  }
});

test('long numbers in the display, a choice of level, and the debug tools', async ({
  page,
  openGame,
  proofreader,
}) => {
  const screen = 'rows=4&columns=7&score=123450&highScore=900000&level=12';
  const scene = await openGame('arkanoid', `${screen}&ballY=300&paddleX=400&ballX=100`);
  await expect(scene.part('high-score')).toHaveText('900000');
  await proofreader.inspect('display', scene.part('display'));

  const progress = [{ game: rules.id, level: 3 }];
  await importBackup(page, JSON.stringify({ ...JSON.parse(fixture('backup-v1')), progress }));
  await expect(page.getByText('progress in 1 game')).toBeVisible();
  const game = await openGame('frogger-simple', 'debug');
  await game.openMore();
  await expect(game.part('level-choice')).toBeVisible();
  await expect(page.getByRole('group', { name: 'Debug tools' })).toHaveAttribute('lang', 'en');
  await proofreader.inspect('debug, start', game.part('panel'));
});

test('backups, and what is wrong with one', async ({ page, proofreader }) => {
  proofreader.names.push('backup.json', '-backup-', '.json');
  await page.goto('#/settings');
  await page.getByLabel('Music volume').fill('15');
  const panel = page.locator('lilypad-backup');
  const inspect = async (text: string) => {
    await expect(panel).toContainText(text);
    await proofreader.inspect(text, panel);
  };
  const backup = fixture('backup-v1');
  for (const [file, text] of [
    [backup, 'Kept your own settings'],
    [backup.slice(0, -50), 'The backup is cut off'],
    [JSON.stringify({ ...JSON.parse(backup), version: 99 }), 'it is version 99'],
    [JSON.stringify({ ...JSON.parse(backup), scores: [{}] }), 'a fault in score 1'],
  ]) {
    const buffer = Buffer.from(file);
    await panel.locator('input').setInputFiles({ name: 'backup.json', mimeType: '', buffer });
    await inspect(text);
  }
  await expect(panel.getByText('a fault in score 1')).toHaveAttribute('lang', 'en');
  await panel.getByRole('button', { name: 'Export backup' }).click();
  await inspect('Exported');
  await panel.getByRole('button', { name: 'Erase everything' }).click();
  await inspect('This cannot be undone');
});

test('storage that is denied', async ({ page, openGame, proofreader }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  const game = await openGame('frogger-simple');
  await expect(game.part('panel')).toContainText('does not allow storage');
  await proofreader.inspect('no storage', game.element);
});
