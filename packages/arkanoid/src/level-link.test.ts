import { expect, test } from 'vitest';
import { passedOn, wrapped } from '../../../testing/passed-on.fixture.js';
import { levelQuery, readLevelLink as read } from './level-link.js';

const LEVEL = { name: 'A&B=#1 蛙', layout: '.R#\nS..' };
const LAYOUT = '.R..\n#S..\n....';
const linkTo = (name: string) =>
  `http://127.0.0.1/#/play/arkanoid?${levelQuery({ name, layout: LAYOUT }).toString()}`;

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
