import { screenRanges, type ScreenValues } from '../rules/custom-screen.js';
import { judge } from './judge.js';

export type { ScreenValues } from '../rules/custom-screen.js';

/** One question about a custom screen. */
export interface Question {
  /** The option, and the part of a link, that it sets. */
  readonly name: keyof ScreenValues;
  readonly label: string;
  /** Why a number under the range will not do, and why one over it will not. */
  readonly limits?: readonly [under: string, over: string];
}

/** What an answer came to: its value, or why it must be asked again. */
export type Verdict = { value: number } | { problem: string };

/** The questions, in the order in which they are asked. Their words are English, for a terminal. */
export const QUESTIONS: readonly Question[] = [
  { name: 'rows', label: 'Rows' },
  { name: 'columns', label: 'Columns' },
  { name: 'score', label: 'Score' },
  { name: 'highScore', label: 'High score' },
  { name: 'level', label: 'Level' },
  {
    name: 'ballX',
    label: 'Ball x',
    limits: ['puts the ball past the left wall', 'puts the ball past the right wall'],
  },
  {
    name: 'ballY',
    label: 'Ball y',
    limits: ['is not below the bricks', 'is not above the paddle'],
  },
  {
    name: 'paddleX',
    label: 'Paddle x',
    limits: ['puts the paddle past the left wall', 'puts the paddle past the right wall'],
  },
];

/** A question with the range that the earlier answers leave it: `Rows (1 to 10)`. */
export function promptFor(question: Question, earlier: Partial<ScreenValues>): string {
  return `${question.label} (${rangeInWords(question, earlier)})`;
}

/** Reads an answer as people type it: " 7 ", "05" and "12,500" count, "2.5" and "1e3" do not. */
export function readAnswer(
  question: Question,
  answer: string,
  earlier: Partial<ScreenValues>,
): Verdict {
  const verdict = judge(question.name, answer, earlier);
  if ('value' in verdict) return verdict;
  const { code, quote } = verdict;
  const [under, over] = question.limits ?? ['is too small', 'is too large'];
  const reason = {
    'too-long': 'This answer is too long',
    empty: 'An answer is needed',
    'not-whole': `${quote} is not a whole number in digits`,
    under: `${quote} ${under}`,
    over: `${quote} ${over}`,
  }[code];
  return { problem: `${reason}. Enter a whole number from ${rangeInWords(question, earlier)}.` };
}

/** The link to a screen, to follow the portal's address. */
export function linkFor(values: ScreenValues): string {
  return `#/play/arkanoid?${QUESTIONS.map(({ name }) => `${name}=${values[name]}`).join('&')}`;
}

function rangeInWords({ name }: Question, { rows }: Partial<ScreenValues>): string {
  const range = screenRanges(rows)[name];
  return range.map((end) => end.toLocaleString('en-GB')).join(' to ');
}
