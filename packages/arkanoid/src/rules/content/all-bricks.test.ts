import { expect, test } from 'vitest';
import { MAX_BLASTS_PER_TICK } from '../effects/fuses.js';
import {
  count,
  cuesOf,
  give,
  picture,
  shootAt,
  startHeld,
  strike,
} from '../effects/set.fixture.js';
import { cellBox } from '../grid.js';
import { play } from '../scene.fixture.js';

const hitsLeft = (run: ReturnType<typeof startHeld>) => {
  const { strength, damage } = run.state.grid.cells[0]!;
  return strength - damage;
};

test.each(Object.entries({ K: 1, 1: 1, 2: 2, 3: 3, V: 4, H: 1, I: 2, J: 3, '*': 1, '!': 1 }))(
  '%s breaks at hit %i',
  (kind, hits) => {
    const run = startHeld(`${kind}#W`);
    const breaks = Array.from({ length: hits }, () => count(strike(run, 0), 'break'));
    expect(breaks).toEqual([...Array(hits - 1).fill(0), 1]);
  },
);

test('a healing brick gains a hit for each 4 seconds left alone, up to 3', () => {
  const run = startHeld('H');
  const seen = [239, 1, 239, 1, 600].map((ticks) => (play(run, ticks), hitsLeft(run)));
  expect(seen).toEqual([1, 2, 2, 3, 3]);
  strike(run, 0);
  play(run, 200);
  strike(run, 0);
  play(run, 239);
  expect(hitsLeft(run)).toBe(1);
  expect(count(cuesOf(run, 1), 'heal')).toBe(1);
});

test('a bomb breaks its neighbours after 0.15 seconds, however strong, but no wall', () => {
  const run = startHeld('WWWWW WV#JW W=*@W WS.KW');
  strike(run, 12);
  play(run, 8);
  expect(picture(run)).toBe('WWWWW WV#JW W=.@W WS.KW');
  play(run, 1);
  expect(picture(run)).toBe('WWWWW W.#.W W=.@W W...W');
});

test('a blast does not wrap round the edge', () => {
  const run = startHeld('WWW *WW');
  strike(run, 3);
  play(run, 9);
  expect(picture(run)).toBe('..W ..W');
});

test('a field of bombs goes off over many ticks, a few in each, and drops all its bonuses', () => {
  const field = (symbol: string) => Array(18).fill(symbol.repeat(26)).join(' ');
  const run = startHeld(field('*'), field('0'));
  strike(run, 17 * 26 + 13);
  const fallen = new Set();
  const blasts = [];
  while (run.state.grid.remaining > 1) {
    blasts.push(count(cuesOf(run, 1), 'blast'));
    for (const bonus of run.state.extras.falling) fallen.add(bonus);
  }
  expect(Math.max(...blasts)).toBe(MAX_BLASTS_PER_TICK);
  expect(blasts.length).toBeGreaterThan(16 * 9);
  expect(blasts.length).toBeLessThan(300);
  expect(fallen.size).toBeGreaterThan(450);
});

test('a seed fills its empty neighbours, except under a ball, and they must be cleared too', () => {
  const run = startHeld('..... .#... ..!.. .....');
  expect(count(shootAt(run, 12), 'grow')).toBe(6);
  expect(picture(run)).toBe('..... .#GG. .G.G. .G.G.');
  expect(run.state.grid.remaining).toBe(6);
});

test.each(['=', '@', '#'])('the wall %s takes no damage, and need not be cleared', (kind) => {
  const run = startHeld(`${kind}W`);
  expect(count(strike(run, 0), 'clang')).toBe(1);
  expect(count(strike(run, 1), 'clear')).toBe(1);
});

test('an energy ball goes through all but gold, and walls do not count towards the round', () => {
  const run = startHeld('#W @. =. V. J.');
  give(run, 'M');
  const cues = [...shootAt(run, 8), ...cuesOf(run, 22)];
  expect([count(cues, 'break'), count(cues, 'clang')]).toEqual([4, 1]);
  expect([picture(run), run.state.grid.remaining]).toEqual(['#W .. .. .. ..', 1]);
});

test('only the wall @ deflects at random', () => {
  const leans = (kind: string) => {
    const run = startHeld(`${kind}W`);
    return new Set([1, 2, 3, 4].map(() => (strike(run, 0), run.state.balls[0]!.direction.x))).size;
  };
  expect([leans('='), leans('@')]).toEqual([1, 4]);
});

test('with bonuses the first row touches the ceiling, and 18 rows leave room for the paddle', () => {
  const { grid, paddle } = startHeld(Array(18).fill('W').join(' ')).state;
  const [first, last] = [cellBox(grid, 0), cellBox(grid, 17)];
  expect(first.y - first.height / 2).toBe(0);
  expect(paddle.y - last.y).toBeGreaterThan(8 * last.height);
});
