import { IDLE } from '@lilypad-arcade/engine';
import { expect, test } from 'vitest';
import type { EnemyKind } from './index.js';
import { addEnemy, keepHeld, play, playUntil, scene, shoot } from './scene.fixture.js';

const KINDS: EnemyKind[] = ['dragonfly', 'moth', 'beetle', 'wisp'];

test('enemies of four kinds come in by open gates, and never more than three at once', () => {
  const run = keepHeld(scene('W', { level: 4 }));
  const kinds = new Set();
  const gates = new Set();
  let most = 0;
  while (run.tick < 12_000) {
    for (const cue of run.step(IDLE)) {
      if (cue.type !== 'gate') continue;
      expect(run.state.gates.filter(({ open }) => open > 0)).toEqual([{ x: cue.x, open: 1 }]);
      gates.add(cue.x);
    }
    for (const { kind } of run.state.enemies) kinds.add(kind);
    most = Math.max(most, run.state.enemies.length);
  }
  expect([kinds, gates.size, most]).toEqual([new Set(KINDS), 2, 3]);
});

test('each kind drifts its own way, and in time leaves by the bottom', () => {
  const places = KINDS.map((kind) => {
    const run = keepHeld(scene('W'));
    const enemy = addEnemy(run, 20, 100, kind);
    play(run, 100);
    const place = `${Math.round(enemy.x)},${Math.round(enemy.y)}`;
    play(run, 1500);
    expect(enemy.y).toBeGreaterThan(640);
    expect(run.state.enemies).not.toContain(enemy);
    return place;
  });
  expect(new Set(places).size).toBe(4);
});

test('an enemy deflects the ball, bursts and scores 100', () => {
  const run = scene('W');
  addEnemy(run, 100, 250);
  const ball = shoot(run, 100, 300, 0);
  playUntil(run, 'pop');
  expect(ball.direction.y).toBe(1);
  expect(run.state).toMatchObject({ score: 100, enemies: [] });
});

test.each([0, 180])('near the paddle, a ball that meets an enemy at %i° goes up', (degrees) => {
  const run = scene('W');
  addEnemy(run, 100, 500);
  const ball = shoot(run, 100, degrees === 0 ? 540 : 460, degrees);
  playUntil(run, 'pop');
  expect(ball.direction.y).toBe(-1);
});

test('an enemy cannot send a lost ball back up through the paddle', () => {
  const run = scene('W');
  addEnemy(run, 260, 635);
  shoot(run, 260, 610, 180);
  expect(playUntil(run, 'miss').map(({ type }) => type)).toEqual(['pop', 'miss']);
});

test('the paddle bursts an enemy, unharmed', () => {
  const run = scene('W');
  addEnemy(run, 260, 550);
  playUntil(run, 'pop');
  expect(run.status).toMatchObject({ score: 100, lives: 3 });
});
