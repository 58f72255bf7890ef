import { QUESTIONS, readAnswer, type ScreenValues } from '../questions/index.js';

/** Text for each question, as typed or as found in a link. */
export type Answers = Partial<Record<keyof ScreenValues, string>>;

/** What a set of answers came to. */
export interface Review {
  /** The good ones. */
  values: Partial<ScreenValues>;
  /** Why each of the others will not do. */
  errors: Answers;
  /** Set once all are good. */
  screen: ScreenValues | undefined;
}

/** Checks each answer in the light of the good ones before it. */
export function review(answers: Answers): Review {
  const values: Partial<ScreenValues> = {};
  const errors: Answers = {};
  for (const question of QUESTIONS) {
    const verdict = readAnswer(question, answers[question.name] ?? '', values);
    if ('value' in verdict) values[question.name] = verdict.value;
    else errors[question.name] = verdict.problem;
  }
  const complete = Object.keys(errors).length === 0;
  return { values, errors, screen: complete ? (values as ScreenValues) : undefined };
}

/** The answers in a link, if it is to a custom screen. A level alone is a place in the normal game. */
export function answersIn(query: URLSearchParams): Answers | undefined {
  if (!QUESTIONS.some(({ name }) => name !== 'level' && query.has(name))) return undefined;
  return Object.fromEntries(QUESTIONS.map(({ name }) => [name, query.get(name) ?? '']));
}
