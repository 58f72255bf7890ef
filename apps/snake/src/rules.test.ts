import { createRun, IDLE } from '@lilypad-arcade/engine';
import { ruleChecks } from '@lilypad-arcade/engine/testing';
import { expect, test } from 'vitest';
import { rules } from './rules.js';

for (const [name, check] of ruleChecks(rules, { options: { startLives: 9 } })) test(name, check);

test('an apple scores, and makes the snake longer', () => {
  const run = createRun(rules, { seed: 1 });
  run.state.apple = { x: 5, y: 7 };
  while (run.state.head.x < 5) run.step(IDLE);
  expect([run.status.score, run.state.body.length]).toEqual([10, 4]);
});

test('the snake cannot reverse, so it runs on into the wall', () => {
  const run = createRun(rules, { seed: 1 });
  while (run.status.outcome === 'playing') run.step({ held: [], pressed: ['left'] });
  expect([run.status.outcome, run.state.head]).toEqual(['lost', { x: 14, y: 7 }]);
});
