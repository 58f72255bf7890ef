import { createRun, IDLE } from '@lilypad-arcade/engine';
import { ruleChecks } from '@lilypad-arcade/engine/testing';
import { expect, test } from 'vitest';
import { createBot } from './bot.js';
import { rules } from './rules.js';

// As the rules grow, put their other files in `rules/`, and these are searched too.
const sources = import.meta.glob(['./rules.ts', './rules/**/*.ts', '!**/*.test.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

for (const [name, check] of ruleChecks(rules, { createBot, sources })) test(name, check);

test('eight stars in the basket score 80, and bring level 2', () => {
  const run = createRun(rules, { seed: 1 });
  const bot = createBot();
  while (run.tick < 2000 && run.state.caught < 8) run.step(bot(run.state));
  expect(run.status).toEqual({ score: 80, level: 2, lives: 3, outcome: 'playing' });
});

test('a player who never moves loses', () => {
  const run = createRun(rules, { seed: 1 });
  while (run.tick < 2000) run.step(IDLE);
  expect(run.status.outcome).toBe('lost');
});
