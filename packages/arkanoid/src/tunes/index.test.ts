import { createRun } from '@lilypad-arcade/engine';
import { createSpeaker } from '@lilypad-arcade/sound';
import { expect, test } from 'vitest';
import { rules, type Options } from '../rules/index.js';
import { tuneOf } from './index.js';

const tuneFor = (options: Partial<Options>) =>
  tuneOf(createRun(rules, { seed: 1, options }).state)!;
const TUNES = [1, 9, 17, 25, 33].map((level) => tuneFor({ level }));
const barsOf = (notes: string) => notes.split('|').map((bar) => bar.match(/\S+/g)!);

/** Which tune each of the first levels has, as a digit. */
const order = (count: number, options: Partial<Options> = {}) =>
  Array.from({ length: count }, (_, index) =>
    TUNES.indexOf(tuneFor({ ...options, level: index + 1 })),
  ).join('');
const setOf = (length: number) => ({
  rounds: Array.from({ length }, () => ({ name: 'One', layout: 'R' })),
});

test('each eight rounds have a tune, and so has the boss', () => {
  expect(order(33)).toBe('000000001111111122222222333333334');
});

test('a short set shares the tunes out, and a long one goes round them', () => {
  expect([1, 2, 5, 12].map((length) => order(length, setOf(length)))).toEqual([
    '0',
    '01',
    '00123',
    '000111222333',
  ]);
  const long = [32, 33, 41, 1000].map((level) => TUNES.indexOf(tuneFor({ ...setOf(1000), level })));
  expect(long).toEqual([3, 0, 1, 0]);
});

test('a custom screen goes by its level, but never has the tune of the boss', () => {
  const tunes = [1, 20, 33, 99].map((level) => tuneFor({ rows: 2, columns: 2, level }));
  expect(tunes.map((tune) => TUNES.indexOf(tune))).toEqual([0, 2, 0, 0]);
});

test('each tune is at least a tenth faster than the last', () => {
  for (const [index, { stepsPerMinute }] of TUNES.slice(1).entries()) {
    expect(stepsPerMinute / TUNES[index].stepsPerMinute).toBeGreaterThan(1.1);
  }
});

test.each([0, 1, 2, 3, 4])('tune %i is valid, has even bars, and lasts a minute', (index) => {
  const { voices, stepsPerMinute } = TUNES[index];
  createSpeaker().setTune(TUNES[index]);
  const parts = voices.map(({ notes }) => barsOf(notes));
  expect(new Set(parts.flat().map((bar) => bar.length)).size).toBe(1);
  expect(parts[1]).toHaveLength(parts[0].length);
  expect(parts[0].flat().length).toBeGreaterThanOrEqual(stepsPerMinute);
});

test.each([
  [0, 'C D E F G A B'],
  [1, 'F G A Bb C D E'],
  [2, 'E F# G A B C D'],
  [3, 'A Bb C D E F G'],
])('tune %i starts on the first note of %s, and keeps to that scale', (index, scale) => {
  const [melody, bass, ...others] = TUNES[index].voices
    .filter(({ wave }) => wave !== 'noise')
    .map(({ notes }) => notes.match(/[A-G][#b]?/g)!);
  expect(bass[0]).toBe(scale[0]);
  expect(new Set([melody, bass, ...others].flat())).toEqual(new Set(scale.split(' ')));
});
