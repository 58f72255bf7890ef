import { expect, test } from 'vitest';
import { levelQuery, readLevelQuery } from './index.js';

const LEVEL = { name: 'A&B=#1 蛙', layout: '.R#\nS..' };
const read = (query: string) => readLevelQuery(new URLSearchParams(query));

test('a link holds the whole level', () => {
  expect(read(String(levelQuery(LEVEL)))).toEqual(LEVEL);
  expect(read('seed=1')).toBeUndefined();
});

test('a link that is cut off anywhere says so', () => {
  const whole = String(levelQuery(LEVEL));
  for (let length = 'bricks'.length; length < whole.length; length++) {
    expect(() => read(whole.slice(0, length))).toThrow('missing');
  }
});

test.each([
  ['bricks=RZ&size=2x1', 'not a brick'],
  ['bricks=X.&size=2x1', 'nothing to break'],
])('%s is refused', (query, reason) => {
  expect(() => read(query)).toThrow(reason);
});
