import { expect, test } from 'vitest';
import { newBrowser } from './tabs.fixture.js';

test('painting a level that needs mending keeps what the board cannot show', async () => {
  const { storage, open, stored } = await newBrowser();
  const name = 'n'.repeat(50);
  const rest = `\n${'G'.repeat(30)}${'\nB'.repeat(20)}`;
  await storage.levels.put([
    { id: 'odd', game: 'arkanoid', name, layout: `?${rest}`, position: 0 },
  ]);
  (await open()).paint(2, 'R');
  expect(await stored()).toMatchObject([{ name, layout: '?.R'.padEnd(26, '.') + rest }]);
});

test('a level that is as long as storage allows can be painted, and is saved', async () => {
  const { storage, open, stored } = await newBrowser();
  const layout = `R\n${'G'.repeat(9998)}`;
  await storage.levels.put([{ id: 'long', game: 'arkanoid', name: 'Long', layout, position: 0 }]);
  (await open()).paint(2, 'R');
  expect(await stored()).toMatchObject([{ layout: `${'R.R'.padEnd(26, '.')}\n${'G'.repeat(26)}` }]);
});
