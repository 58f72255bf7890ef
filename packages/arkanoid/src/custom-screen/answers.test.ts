import { activeLocale } from '@lilypad-arcade/cabinet/localize';
import { expect, test } from 'vitest';
import { QUESTIONS, readAnswer } from '../questions/index.js';
import { screenRanges } from '../rules/custom-screen.js';
import { review } from './answers.js';
import { describeFault, LABELS } from './wording.js';

test.each([
  ['de', 12_500],
  ['es', 12_500],
  ['en', undefined],
  ['fr', undefined],
])('in %s, a score of 12.500 is %s', (tag, score) => {
  const locale = { ...activeLocale(), tag };
  expect(review({ score: '12.500' }, locale).values.score).toBe(score);
  expect(review({ score: '12.5' }, locale).errors.score?.code).toBe('not-whole');
});

test.each(QUESTIONS)('in English, the form says of $name what the terminal does', (question) => {
  const { name, label } = question;
  expect(LABELS[name]).toBe(label);
  for (const answer of ['', 'x', '-1', '9999999', '0'.repeat(1001)]) {
    const fault = review({ [name]: answer }).errors[name]!;
    expect(readAnswer(question, answer, {})).toEqual({
      problem: describeFault(name, fault, screenRanges()[name]),
    });
  }
});
