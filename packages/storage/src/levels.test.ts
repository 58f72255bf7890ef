import { expect, test } from 'vitest';
import { failure, openRaw } from './database.fixture.js';
import { openStorage } from './index.js';

const level = (id: string, position: number, game = 'bricks') => ({
  id,
  game,
  name: id,
  layout: 'RR',
  position,
});

test("a game's levels are listed in order, replaced by id, and deleted", async () => {
  const { levels } = await openStorage();
  await levels.put([level('a', 2), level('b', 1), level('c', 3), level('other', 0, 'frogs')]);
  await levels.put([level('c', 1.5)]);
  await levels.delete('b');
  expect(await levels.list('bricks')).toEqual([level('c', 1.5), level('a', 2)]);
});

test('one bad level keeps the others of its batch out, and a damaged record hides none', async () => {
  const { levels } = await openStorage();
  await expect(levels.put([level('a', 1), level('b', NaN)])).rejects.toMatchObject(
    failure('invalid', '"position"'),
  );
  await (await openRaw()).put('levels', { ...level('broken', 0), layout: 7 });
  await levels.put([level('c', 1)]);
  expect(await levels.list('bricks')).toEqual([level('c', 1)]);
});

test('updates that cross each see the last, and one that fails changes nothing', async () => {
  const [one, two] = [await openStorage(), await openStorage()];
  await one.levels.put([level('a', 1), level('b', 2), level('c', 3)]);
  const append = ({ levels }: typeof one, text: string) =>
    levels.update(['a'], ([a]) => [{ ...a!, layout: a!.layout + text }]);
  await Promise.all([append(one, 'G'), append(two, 'B')]);
  await expect(one.levels.update(['c'], () => [level('d', NaN)])).rejects.toMatchObject(
    failure('invalid', '"position"'),
  );
  await one.levels.update(['b', 'd'], () => [level('d', 4)]);
  expect(await two.levels.list('bricks')).toEqual([
    { ...level('a', 1), layout: 'RRGB' },
    level('c', 3),
    level('d', 4),
  ]);
});

test('a backup holds levels that are not stored yet, in place of their stored forms', async () => {
  const { levels, backup } = await openStorage();
  await levels.put([level('a', 1), level('b', 2)]);
  const file = await backup.export({
    scores: [],
    saves: [],
    levels: [level('b', 5), level('c', 6)],
  });
  expect(JSON.parse(await file.text()).levels).toEqual([
    level('a', 1),
    level('b', 5),
    level('c', 6),
  ]);
});
