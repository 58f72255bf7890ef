import { screenRanges, type ScreenValues } from '../rules/custom-screen.js';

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

/** The questions, in the order in which they are asked. */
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

/** Digits, which may be grouped in threes by commas, spaces or apostrophes. */
const WHOLE_NUMBER = /^[+-]?(\d+|[1-9]\d{0,2}([, '’]\d{3})+)$/;
const MAX_QUOTE_LENGTH = 20;
/** Normalising a row of accents takes quadratic time. */
const MAX_ANSWER_LENGTH = 1000;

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
  const advice = `Enter a whole number from ${rangeInWords(question, earlier)}.`;
  if (answer.length > MAX_ANSWER_LENGTH) return { problem: `This answer is too long. ${advice}` };
  // NFKC turns full-width digits and no-break spaces into plain ones.
  const text = answer.normalize('NFKC').trim();
  if (text === '') return { problem: `An answer is needed. ${advice}` };
  const quote = text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text;
  if (!WHOLE_NUMBER.test(text)) {
    return { problem: `${JSON.stringify(quote)} is not a whole number in digits. ${advice}` };
  }
  const value = Number(text.replace(/[^\d-]/g, ''));
  const [min, max] = screenRanges(earlier.rows)[question.name];
  const [under, over] = question.limits ?? ['is too small', 'is too large'];
  if (value < min) return { problem: `${quote} ${under}. ${advice}` };
  if (value > max) return { problem: `${quote} ${over}. ${advice}` };
  // "-0" is 0.
  return { value: Math.abs(value) };
}

/** The link to a screen, to follow the portal's address. */
export function linkFor(values: ScreenValues): string {
  return `#/play/arkanoid?${QUESTIONS.map(({ name }) => `${name}=${values[name]}`).join('&')}`;
}

function rangeInWords({ name }: Question, { rows }: Partial<ScreenValues>): string {
  const range = screenRanges(rows)[name];
  return range.map((end) => end.toLocaleString('en-GB')).join(' to ');
}
