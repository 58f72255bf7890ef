import { expect, test } from 'vitest';
import { challengeLink, readChallenge } from './challenge-link.js';

const CHALLENGE = {
  game: 'snake',
  mode: 'standard',
  seed: 4294967295,
  score: 1230,
  name: 'A. <b>&蛙?#',
};
const hashOf = (address: string) => new URL(challengeLink(address, CHALLENGE)).hash;

test.each([
  ['http://127.0.0.1/', '#?challenge='],
  ['http://127.0.0.1/a/#/play/snake?level=3', '#/play/snake?challenge='],
])('a link from %s keeps its route and holds the whole challenge', (address, start) => {
  expect(hashOf(address).startsWith(start)).toBe(true);
  expect(readChallenge(hashOf(address))).toEqual(CHALLENGE);
});

test('a link that is cut off anywhere, or edited, is damaged', () => {
  const hash = hashOf('http://127.0.0.1/');
  for (let length = '#?challenge'.length; length < hash.length; length++) {
    expect(readChallenge(hash.slice(0, length))).toBe('damaged');
  }
  expect(readChallenge(hash.replace('1230', '1231'))).toBe('damaged');
  expect(readChallenge('#/play/snake?seed=1')).toBeUndefined();
});
