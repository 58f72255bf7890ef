import { expect, test, vi } from 'vitest';
import { Saver } from './saver.js';

const level = (id: string) => ({ id, game: 'arkanoid', name: id, layout: 'R', position: 0 });

test('a failed write is explained, and is saved along with the next', async () => {
  const put = vi.fn(async () => {}).mockRejectedValueOnce(new Error('Full.'));
  const levels = { put, list: async () => [], delete: async () => {} };
  const saver = new Saver(
    async () => ({ levels, close() {} }),
    () => {},
  );
  saver.put([level('a')]);
  await saver.close();
  expect(saver.failure).toBe('Full.');
  saver.put([level('b')]);
  expect(saver.state).toBe('saving');
  await saver.close();
  expect(put).toHaveBeenLastCalledWith([level('a'), level('b')]);
  expect([saver.state, saver.failure]).toEqual(['saved', undefined]);
});
