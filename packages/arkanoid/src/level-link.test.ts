import { expect, test } from 'vitest';
import { passedOn, wrapped } from '../../../testing/passed-on.fixture.js';
import { levelQuery, readLevelLink as read } from './level-link.js';
import { ALL_BRICKS } from './rules/content/all-bricks.js';
import { BONUSES } from './rules/content/bonuses.js';

const LEVEL = { name: 'A&B=#1 蛙', layout: '.R#\nS..' };
const LAYOUT = '.R..\n#S..\n....';
const RICH = { name: 'Mine', author: '*Zoë*@home!', layout: '*!=@\n#V1.', bonuses: 'X5..\n.DM.' };
const linkOf = (level) => `http://127.0.0.1/#/play/arkanoid?${levelQuery(level).toString()}`;
const linkTo = (name: string) => linkOf({ name, layout: LAYOUT });

test('a link holds the whole level', () => {
  expect(read(String(levelQuery(LEVEL)))).toEqual(LEVEL);
  expect(read('seed=1')).toBeUndefined();
});

test('a level with nothing new has the link that it always had', () => {
  expect(String(levelQuery({ name: 'Gate', layout: '.RR.\n#SS#' }))).toBe(
    'bricks=.RR.-XSSX&title=Gate&size=4x2',
  );
});

test('every brick and bonus goes into a link as a letter or a digit', () => {
  const levels = [
    { name: 'A', layout: Object.keys(ALL_BRICKS).join('') },
    ...Object.keys(BONUSES).map((bonuses) => ({ name: 'A', layout: 'W', bonuses })),
  ];
  for (const level of levels) {
    expect([...levelQuery(level).values()].join('')).toMatch(/^[a-z\d]+$/i);
    expect(read(linkOf(level))).toEqual(level);
  }
});

test('bonuses and the author survive being passed on', () => {
  const link = linkOf(RICH);
  expect(link).not.toMatch(/[*!@_~]|\.\.[-+]|\W$/);
  for (const arrived of [...passedOn(link), ...wrapped(link)]) {
    const round = read(arrived)!;
    const [name, author] = [round.name, round.author!].map((text) => text.replaceAll(' ', ''));
    expect({ ...round, name, author }, arrived).toEqual(RICH);
  }
});

test.each([LEVEL, RICH])('a link to $name that is cut off anywhere says so', (level) => {
  const whole = String(levelQuery(level));
  for (let length = 'bricks'.length; length < whole.length; length++) {
    expect(() => read(whole.slice(0, length))).toThrow('missing');
  }
});

test.each([
  ['bricks=RZ&size=2x1', 'not a brick'],
  ['bricks=R&size=1x1x2', 'missing'],
  ['bricks=R&bonuses=K&size=1x1x2', 'not a bonus'],
  ['bricks=R-R&bonuses=E&size=1x2x2', 'as many rows'],
  ['bricks=X.&size=2x1', 'nothing to break'],
])('%s is refused', (query, reason) => {
  expect(() => read(query)).toThrow(reason);
});

test.each(['Gate', 'Zoë & 蛙', '*a* _b_ ~c~ ... ë', 'ë'.repeat(40), ''])(
  'the level "%s" survives being passed on',
  (name) => {
    const link = linkTo(name);
    expect(link).not.toMatch(/[*_~]|\.\.[-+]|\W$/);
    for (const arrived of passedOn(link)) {
      expect(read(arrived), arrived).toEqual({ name, layout: LAYOUT });
    }
    // A break between two letters of a title looks just like a space that was typed there.
    const letters = (text = '') => text.replaceAll(' ', '');
    for (const arrived of wrapped(link)) {
      const round = read(arrived);
      expect([letters(round?.name), round?.layout], arrived).toEqual([letters(name), LAYOUT]);
    }
  },
);

test.each([
  ['bricks=.R.&title=a_b*+100%2520%26amp%3B&size=3x1', 'a_b* 100%20&amp;'],
  ['bricks=.R.&title=My%20100%25%20Dam?&size=3x1', 'My 100% Dam?'],
  ['size=3x1&title=Go!&bricks=.R.', 'Go!'],
])('%s is whole, so it is read as it stands', (query, name) => {
  expect(read(`#/play/arkanoid?${query}`)).toEqual({ name, layout: '.R.' });
});
