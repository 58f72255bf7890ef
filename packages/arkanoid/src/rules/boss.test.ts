import { createRun, IDLE } from '@lilypad-arcade/engine';
import { ruleChecks } from '@lilypad-arcade/engine/testing';
import { expect, test } from 'vitest';
import { createBot } from '../bot/index.js';
import { rules } from './index.js';
import { keepHeld, play, playUntil, pointAt, shoot, type Scene } from './scene.fixture.js';

const options = { level: 33, mode: 'standard' } as const;

for (const [name, check] of ruleChecks(rules, { createBot, options, seeds: [1] })) {
  test(`against the boss, ${name}`, check);
}

function duel() {
  const run = createRun(rules, { seed: 1, options });
  return { run, boss: run.state.boss! };
}

function strike(run: Scene) {
  shoot(run, run.state.boss!.x, 234, 0);
  return run.step(IDLE).map(({ type }) => type);
}

/** Plays with the ball kept in mid-air. */
function hover(run: Scene, ticks: number) {
  return Array.from({ length: ticks }, () => {
    shoot(run, 20, 400, 0);
    return run.step(IDLE).map(({ type }) => type);
  }).flat();
}

function drawSpit(run: Scene) {
  hover(run, 220);
  shoot(run, 20, 570, 0);
  playUntil(run, 'boss-spit');
}

test('the boss takes 24 hits, and the run is won after an ending of eight seconds', () => {
  const { run } = duel();
  for (let hit = 1; hit < 24; hit++) {
    expect(strike(run)).toContain('boss-hit');
    expect(hover(run, 30)).not.toContain('victory');
  }
  expect(strike(run)).toContain('victory');
  play(run, 479);
  expect(run.status.outcome).toBe('playing');
  play(run, 1);
  expect(run.status).toMatchObject({ outcome: 'won', level: 33, score: 74_000 });
});

test('while he flinches, the ball bounces off and does no harm', () => {
  const { run, boss } = duel();
  strike(run);
  expect(strike(run)).toEqual(['wall']);
  expect(boss.damage).toBe(1);
});

test('he warns first, and holds his spit until the ball leaves the paddle', () => {
  const { run, boss } = duel();
  expect(hover(run, 600)).toEqual(['boss-warn']);
  expect(boss.warning).toEqual({ progress: 1, targets: [{ x: 260, y: run.state.paddle.y }] });
  shoot(run, 260, 560, 180);
  expect(playUntil(run, 'boss-spit').map(({ type }) => type)).toEqual([
    'paddle',
    'wear',
    'boss-spit',
  ]);
});

test('he leaves a player alone until the serve, and calls no enemies', () => {
  const { run, boss } = duel();
  play(keepHeld(run), 900);
  expect(boss).toMatchObject({ warning: null, spits: [] });
  expect(run.state.enemies).toEqual([]);
});

test('a spit costs a life, and his wounds stay', () => {
  const { run, boss } = duel();
  strike(run);
  drawSpit(run);
  expect(hover(run, 30)).toEqual([]);
  playUntil(run, 'struck');
  expect(run.status.lives).toBe(2);
  expect(boss).toMatchObject({ damage: 1, spits: [] });
});

test.each([
  [0, 1],
  [6, 2],
  [12, 3],
  [23, 3],
])('after %i hits he spits %i at once, with room to dodge', (damage, count) => {
  const { run, boss } = duel();
  boss.damage = damage;
  drawSpit(run);
  expect(boss.spits).toHaveLength(count);
  run.step(pointAt(345));
  hover(run, 70);
  expect(boss.spits).toEqual([]);
  expect(run.status.lives).toBe(3);
});

test('his spit flies faster as he is hurt, but is in the air for over 0.6 s', () => {
  const [fresh, hurt] = [0, 23].map((damage) => {
    const { run, boss } = duel();
    boss.damage = damage;
    drawSpit(run);
    const { y, velocity } = boss.spits[0]!;
    return (run.state.paddle.y - y) / velocity.y;
  });
  expect(hurt).toBeLessThan(fresh! - 10);
  expect(hurt).toBeGreaterThan(36);
});
