import { challengeQuery } from '@lilypad-arcade/runs';
import { expect, test } from 'vitest';
import { passedOn, wrapped } from '../../../../testing/passed-on.fixture.js';
import { pageLink } from './link-making.js';
import { mendLink, queryOf } from './link-reading.js';
import { challengeIn } from './link.js';

const VALUE = 'a?b#c&d e';

test.each([
  ['http://127.0.0.1/', 'http://127.0.0.1/#?challenge='],
  [
    'http://127.0.0.1/a/?challenge=old#/play/snake?level=3',
    '?challenge=old#/play/snake?challenge=',
  ],
])('a link from %s keeps its route, and gives its query back', (address, start) => {
  const link = pageLink(new URLSearchParams({ challenge: VALUE }), address);
  expect(link).toContain(start);
  expect(queryOf(link).get('challenge')).toBe(VALUE);
});

test.each([
  'challenge=1',
  '?challenge=1',
  '#/play?challenge=1',
  'http://127.0.0.1/?a&challenge=1#top',
])('%s has a challenge', (link) => expect(queryOf(link).get('challenge')).toBe('1'));

test('a full-width digit at the end of a link is kept, and a full-width stop is not', () => {
  const link = new URL('http://127.0.0.1/#?ballY=3００。').href;
  expect(queryOf(mendLink(link)).get('ballY')).toBe('3００');
});

test('an anchor of the page is no challenge', () => {
  expect(queryOf('#challenge').has('challenge')).toBe(false);
});

const rivalCalled = (name: string) => ({ game: 'snake', mode: 'calm', seed: 7, score: 120, name });
const linkTo = (name: string) => pageLink(challengeQuery(rivalCalled(name)), 'http://127.0.0.1/');

test.each(['Ann', 'Zoë & 蛙 Lee', '*a* _b_ ~c~', 'Hm... 100%AB', '&amp;utm_a=%20?', ''])(
  'a challenge from "%s" survives being passed on',
  (name) => {
    const link = linkTo(name);
    expect(link).not.toMatch(/[*_~]|\.\.[-+]|\W$/);
    for (const arrived of [...passedOn(link), ...wrapped(link)]) {
      expect(challengeIn(arrived), arrived).toEqual(rivalCalled(name));
    }
  },
);

test('a challenge that was cut off is damaged, whatever else was done to it', () => {
  const link = linkTo('Zoë Lee');
  for (let length = link.indexOf('=') + 1; length < link.length; length++) {
    for (const arrived of passedOn(link.slice(0, length))) {
      expect(challengeIn(arrived), arrived).toBe('damaged');
    }
  }
});
