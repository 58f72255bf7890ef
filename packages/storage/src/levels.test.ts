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
