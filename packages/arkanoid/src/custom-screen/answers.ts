import { formatNumber, type Locale } from '@lilypad-arcade/cabinet/localize';
import { QUESTIONS, type ScreenValues } from '../questions/index.js';
import { judge, type Fault } from '../questions/judge.js';

/** Text for each question, as typed or as found in a link. */
export type Answers = Partial<Record<keyof ScreenValues, string>>;

/** What a set of answers came to. */
export interface Review {
  /** The good ones. */
  values: Partial<ScreenValues>;
  /** Why each of the others will not do. */
  errors: Partial<Record<keyof ScreenValues, Fault>>;
  /** Set once all are good. */
  screen: ScreenValues | undefined;
}

/** Checks each answer in the light of the good ones before it. Typed ones are read as their `locale` writes. */
export function review(answers: Answers, locale?: Locale): Review {
  const values: Partial<ScreenValues> = {};
  const errors: Review['errors'] = {};
  const dotsGroup = locale && formatNumber(10_000, locale).includes('.');
  for (const { name } of QUESTIONS) {
    const verdict = judge(name, answers[name] ?? '', values, dotsGroup);
    if ('value' in verdict) values[name] = verdict.value;
    else errors[name] = verdict;
  }
  const complete = Object.keys(errors).length === 0;
  return { values, errors, screen: complete ? (values as ScreenValues) : undefined };
}

/** The answers in a link, if it is to a custom screen. A level alone is a place in the normal game. */
export function answersIn(query: URLSearchParams): Answers | undefined {
  if (!QUESTIONS.some(({ name }) => name !== 'level' && query.has(name))) return undefined;
  return Object.fromEntries(QUESTIONS.map(({ name }) => [name, query.get(name) ?? '']));
}
