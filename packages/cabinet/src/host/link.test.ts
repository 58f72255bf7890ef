import { expect, test } from 'vitest';
import { pageLink, queryOf } from './link.js';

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

test('an anchor of the page is no challenge', () => {
  expect(queryOf('#challenge').has('challenge')).toBe(false);
});
