import { screenRanges, type ScreenValues } from '../rules/custom-screen.js';

/** Why an answer will not do. Its `quote` is short enough to show. */
export interface Fault {
  code: 'too-long' | 'empty' | 'not-whole' | 'under' | 'over';
  quote: string;
}

/** Digits, which may be grouped in threes by commas, spaces or apostrophes. */
const WHOLE_NUMBER = /^[+-]?(\d+|[1-9]\d{0,2}([, '’]\d{3})+)$/;
const GROUPED_BY_DOTS = /^[+-]?[1-9]\d{0,2}(\.\d{3})+$/;
const MAX_QUOTE_LENGTH = 20;
/** Normalising a row of accents takes quadratic time. */
const MAX_ANSWER_LENGTH = 1000;

/** An answer's value, or its fault. Where `dotsGroup`, as in German, "12.500" is a whole number. */
export function judge(
  name: keyof ScreenValues,
  answer: string,
  { rows }: Partial<ScreenValues>,
  dotsGroup = false,
): { value: number } | Fault {
  if (answer.length > MAX_ANSWER_LENGTH) return { code: 'too-long', quote: '' };
  // NFKC turns full-width digits and no-break spaces into plain ones.
  const text = answer.normalize('NFKC').trim();
  const quote = text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text;
  if (text === '') return { code: 'empty', quote };
  if (!WHOLE_NUMBER.test(text) && !(dotsGroup && GROUPED_BY_DOTS.test(text))) {
    return { code: 'not-whole', quote: JSON.stringify(quote) };
  }
  const value = Number(text.replace(/[^\d-]/g, ''));
  const [min, max] = screenRanges(rows)[name];
  if (value < min) return { code: 'under', quote };
  if (value > max) return { code: 'over', quote };
  // "-0" is 0.
  return { value: Math.abs(value) };
}
