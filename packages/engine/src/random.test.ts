import { expect, test } from 'vitest';
import { createRandom, MAX_SEED, type Random } from './index.js';

const draw = (random: Random) => Array.from({ length: 50 }, () => random.next());

test.each([0, 1, MAX_SEED])('seed %i repeats, and carries on from its state', (seed) => {
  const random = createRandom(seed);
  expect(draw(random)).toEqual(draw(createRandom(seed)));
  const copy = createRandom(random.state);
  expect(draw(copy)).toEqual(draw(random));
});

test('the numbers never change, as saved replays depend on them', () => {
  const random = createRandom(1);
  expect([random.integer(0, MAX_SEED), random.integer(0, MAX_SEED)]).toMatchInlineSnapshot(`
    [
      1580013426,
      350525680,
    ]
  `);
});

test.each<[string, (random: Random, index: number) => number]>([
  ['next', (random) => Math.floor(random.next() * 4)],
  ['between', (random) => Math.floor(random.between(-2, 2)) + 2],
  ['integer', (random) => random.integer(-1, 2) + 1],
  ['pick', (random) => random.pick([0, 1, 2, 3])],
  ['chance', (random) => (random.chance(0.25) ? 0 : random.integer(1, 3))],
  ['the first number of neighbouring seeds', (_, index) => createRandom(index).integer(0, 3)],
])('%s covers its range evenly', (_, roll) => {
  const random = createRandom(7);
  const rolls = Array.from({ length: 20_000 }, (_, index) => roll(random, index));
  expect(new Set(rolls)).toEqual(new Set([0, 1, 2, 3]));
  for (const face of [0, 1, 2, 3]) {
    expect(Math.abs(rolls.filter((value) => value === face).length - 5000)).toBeLessThan(250);
  }
});

test('picking from nothing says so', () => {
  expect(() => createRandom(1).pick([])).toThrow('empty list');
});
