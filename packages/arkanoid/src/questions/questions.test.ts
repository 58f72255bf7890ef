import { expect, test } from 'vitest';
import { promptFor, QUESTIONS, readAnswer } from './index.js';

const question = (name: string) => QUESTIONS.find((each) => each.name === name)!;

test('every prompt states its range, in the order of asking', () => {
  expect(QUESTIONS.map((each) => promptFor(each, { rows: 4 }))).toEqual([
    'Rows (1 to 10)',
    'Columns (1 to 10)',
    'Score (0 to 999,999)',
    'High score (0 to 999,999)',
    'Level (1 to 99)',
    'Ball x (7 to 513)',
    'Ball y (155 to 577)',
    'Paddle x (42 to 478)',
  ]);
});

test.each([
  [' 7\t', 7],
  ['05', 5],
  ['+5', 5],
  ['-0', 0],
  ['12,500', 12_500],
  ['12\u202f500', 12_500],
  ['\ufeff１２', 12],
])('%j counts as %i', (answer, value) => {
  expect(readAnswer(question('score'), answer, {})).toEqual({ value });
});

test.each([
  ...['2.5', '2,5', '12.500', '0,500', '1e3', '0x10', 'abc', '1 2'].map((text) => [
    'score',
    text,
    'is not a whole number',
  ]),
  ['score', '', 'An answer is needed'],
  ['score', '-1', 'too small'],
  ['score', '9'.repeat(400), 'too large'],
  ['score', '0'.repeat(1001), 'too long'],
  ['ballY', '154', 'not below the bricks. Enter a whole number from 155 to 577.'],
  ['ballY', '578', 'not above the paddle'],
])('a %s of %j is told why it will not do', (name, answer, reason) => {
  expect(readAnswer(question(name), answer, { rows: 4 })).toEqual({
    problem: expect.stringContaining(reason),
  });
});
