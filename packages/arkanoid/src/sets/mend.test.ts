import { createRun } from '@lilypad-arcade/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatLevels, hasBreakable, readLevelSet } from '../levels/index.js';
import { rules } from '../rules/index.js';
import { ROUNDS } from '../rules/rounds.js';
import { mend, needsMending } from './mend.js';

test.each([
  ['ragged rows', 'R\nGGG', 'R..\nGGG'],
  ['unknown bricks', 'r?🐸S', 'R..S'],
  ['too many columns', 'R'.repeat(27), 'R'.repeat(26)],
  ['too many rows', 'R\n'.repeat(19), 'R\n'.repeat(18).trim()],
  ['no rows', '', '.'.repeat(13)],
])('a level with %s is mended', (_, layout, mended) => {
  const level = { name: 'Odd', layout };
  expect([needsMending(level), mend(level).layout]).toEqual([true, mended]);
});

test('bonuses are mended to the shape of the bricks, and an author to the limit', () => {
  const level = { name: 'Odd', layout: 'RRR\nGGG' };
  expect(mend({ ...level, bonuses: 'e?NN' })).toEqual({ ...level, bonuses: 'E.N\n...' });
  expect(mend({ ...level, author: 'a'.repeat(50) }).author).toHaveLength(40);
  const extras = [{ bonuses: '' }, { author: 'a'.repeat(41) }, { bonuses: 'e..\n...', author: '' }];
  expect(extras.map((extra) => needsMending({ ...level, ...extra }))).toEqual([true, true, false]);
});

test('no built-in round needs mending', () => {
  expect(ROUNDS.filter(needsMending)).toEqual([]);
});

test('whatever text a backup holds, the mended level plays and imports again', async () => {
  const unit = fc.constantFrom(
    ...Array.from('RRs#..?e*=1ß🐸:\uFFFD\u2028 \t\r\n'),
    '\uD83D',
    'Level',
  );
  const text = fc.string({ unit, maxLength: 120, size: 'max' });
  await fc.assert(
    fc.asyncProperty(
      fc.record(
        { name: text, author: text, layout: text, bonuses: text },
        { requiredKeys: ['name', 'layout'] },
      ),
      async (level) => {
        const round = mend(level);
        expect(needsMending(round)).toBe(false);
        const file = new Blob([formatLevels([round])]);
        const { rounds } = await readLevelSet(file, { keepDrafts: true });
        expect(rounds).toMatchObject([{ layout: round.layout }]);
        expect(rounds[0]!.bonuses).toBe(round.bonuses);
        if (hasBreakable(round.layout)) createRun(rules, { seed: 1, options: { rounds: [round] } });
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});
