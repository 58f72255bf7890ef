import { createRun } from '@lilypad-arcade/engine';
import { expect, test } from 'vitest';
import { game } from './game.js';
import { rules } from './rules/index.js';
import { scene } from './rules/scene.fixture.js';
import { BOSS_LEVEL } from './rules/sequence.js';
import { soundtrack } from './sound.js';

test('the end of a run says what was left, or that it was won', () => {
  expect(game.describeEnd!(scene('W#S').state)).toBe('2 bricks left in Test.');
  expect(game.describeEnd!(scene('W#').state)).toBe('1 brick left in Test.');
  expect(game.describeEnd!({ ...scene('#').state, outcome: 'won' })).toBe('You finished Test.');
  const screen = createRun(rules, { options: { rows: 1, columns: 2 } }).state;
  expect(game.describeEnd!(screen)).toBe('2 bricks left in your screen.');
  expect(game.describeEnd!({ ...screen, outcome: 'won' })).toBe('You finished your screen.');
  const { state } = createRun(rules, { options: { level: BOSS_LEVEL } });
  expect(game.describeEnd!({ ...state, outcome: 'won' })).toMatch(/pond is safe/);
  state.boss!.damage = 5;
  expect(game.describeEnd!(state)).toBe('The Heron King took 5 of 24 hits.');
});

test('the pitch of a brick climbs through a streak, then holds', () => {
  const brick = { type: 'break', kind: 'W', points: 50, x: 0, y: 0, width: 1, height: 1 } as const;
  const pitch = (streak: number) => soundtrack.effect({ ...brick, streak })?.[0]?.pitch;
  expect([1, 2, 6, 11, 200].map(pitch)).toEqual(['C5', 'D5', 'C6', 'C7', 'C7']);
});
