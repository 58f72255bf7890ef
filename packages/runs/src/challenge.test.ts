import { expect, test } from 'vitest';
import { challengeQuery, fitName, readChallenge } from './index.js';

const CHALLENGE = {
  game: 'snake',
  mode: 'standard',
  seed: 4294967295,
  score: 1230,
  name: 'A. <b>&蛙?#',
};
const QUERY = challengeQuery(CHALLENGE).toString();
const read = (query: string) => readChallenge(new URLSearchParams(query));

test('a query holds the whole challenge', () => {
  expect(read(QUERY)).toEqual(CHALLENGE);
});

test('a query names any version of the rules but the first, under its check', () => {
  const query = challengeQuery({ ...CHALLENGE, rulesVersion: 2 }).toString();
  expect(read(query)).toEqual({ ...CHALLENGE, rulesVersion: 2 });
  expect(read(query.replace('v2', ''))).toBe('damaged');
  expect(challengeQuery({ ...CHALLENGE, rulesVersion: 1 }).toString()).toBe(QUERY);
});

test('a link of the first release reads as it did', () => {
  expect(
    read('challenge=snake.standard.4294967295.1230.A.+%3Cb%3E%26%E8%9B%99%3F%23.7qb0eg'),
  ).toEqual(CHALLENGE);
});

test('a query that is cut off anywhere, or edited, is damaged', () => {
  for (let length = 'challenge'.length; length < QUERY.length; length++) {
    expect(read(QUERY.slice(0, length))).toBe('damaged');
  }
  expect(read(QUERY.replace('1230', '1231'))).toBe('damaged');
  expect(read('seed=1')).toBeUndefined();
});

test('a name is cut to 20 whole characters', () => {
  expect(fitName('👩‍👩‍👧'.repeat(25))).toBe('👩‍👩‍👧'.repeat(20));
});
