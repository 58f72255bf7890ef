import { expect, test } from 'vitest';
import { record, scores } from '../server.fixture.js';
import { rules } from '../tally.fixture.js';
import { playRanked } from './play-ranked.js';

test('rules may inherit their methods, as an instance of a class does', () => {
  const { id, version, actions, options } = rules;
  const instance = Object.assign(Object.create(rules), { id, version, actions, options });
  expect(playRanked(instance, record(scores(3)), 100, Infinity)).toMatchObject({ score: 30 });
});
