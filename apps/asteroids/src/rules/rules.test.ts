import { createRun, IDLE } from '@lilypad-arcade/engine';
import { ruleChecks } from '@lilypad-arcade/engine/testing';
import { length, wrappedDistance } from '@lilypad-arcade/geometry';
import { expect, test } from 'vitest';
import { createBot } from '../bot.js';
import { rules } from './index.js';
import { SIZES } from './rocks.js';
import { WORLD, type Action, type RockSize } from './state.js';

const STILL = { x: 0, y: 0 };

const hold = (...held: Action[]) => ({ held, pressed: [] });
const rockAt = (x: number, y: number, size: RockSize) => {
  const { radius } = SIZES[size];
  return { x, y, radius, size, mineral: 0, velocity: STILL, angle: 0, spin: 0 };
};
const shotAt = (x: number, y: number, speed: number) => {
  return { x, y, radius: 4, velocity: { x: speed, y: 0 }, ticksLeft: 9 };
};

/** A run with only these rocks, and a way to play it for some ticks. */
function start(rocks = [rockAt(100, 100, 0)], options = {}) {
  const run = createRun(rules, { seed: 1, options });
  run.state.rocks = rocks;
  const play = (ticks: number, command: Parameters<typeof run.step>[0] = IDLE) => {
    for (let tick = 0; tick < ticks; tick++) run.step(command);
  };
  return { state: run.state, play };
}

const sources = import.meta.glob(['./*.ts', '!./*.test.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
for (const [name, check] of ruleChecks(rules, { createBot, sources, seeds: [1, 2] }))
  test(name, check);

test('the ship drifts on after a thrust, and comes back at the far edge', () => {
  const { state, play } = start();
  play(60, hold('thrust'));
  expect(state.ship!.y).toBeLessThan(200);
  play(60);
  expect(state.ship!.y).toBeGreaterThan(600);
});

test('a tap fires one shot, and a held button goes on firing', () => {
  const { state, play } = start();
  play(1, { held: [], pressed: ['fire'] });
  play(12, hold('thrust'));
  expect(state.shots).toHaveLength(1);
  play(24, hold('fire'));
  expect(state.shots).toHaveLength(3);
});

test('a stick points the ship, though it also presses the D-pad', () => {
  const { state, play } = start();
  play(60, { ...hold('right'), stick: { x: 70, y: 70 } });
  expect(state.ship!.angle).toBeCloseTo(Math.PI / 4);
});

test('a shot splits a geode that reaches across the edge', () => {
  const { state, play } = start([rockAt(10, 100, 0)]);
  state.shots = [shotAt(670, 100, 10)];
  play(1);
  expect([state.score, state.shots, state.rocks.map(({ size }) => size)]).toEqual([20, [], [1, 1]]);
});

test('a shot of any speed stops at the first rock in its way', () => {
  const { state, play } = start([rockAt(200, 100, 2), rockAt(100, 100, 2)]);
  state.shots = [shotAt(20, 100, 300)];
  play(1);
  expect(state.rocks.map(({ x }) => x)).toEqual([200]);
});

test('after a crash the ship returns shielded, and away from the rock', () => {
  const { state, play } = start([rockAt(360, 360, 0)]);
  play(180);
  expect([state.lives, state.ship]).toEqual([2, null]);
  play(90);
  expect(state.ship!.shieldTicks).toBeGreaterThan(0);
  expect(wrappedDistance(state.ship!, state.rocks[0], WORLD)).toBeGreaterThan(150);
});

test('passing 10,000 points wins one ship', () => {
  const { state, play } = start([rockAt(99, 99, 2), rockAt(99, 600, 2)], { startScore: 9_950 });
  state.shots = [shotAt(99, 99, 1), shotAt(99, 600, 1)];
  play(1);
  expect([state.score, state.lives]).toEqual([10_150, 4]);
});

test('a cleared wave brings a larger one, and late waves are faster', () => {
  const { state, play } = start([]);
  play(121);
  expect([state.level, state.rocks.length]).toEqual([2, 5]);
  const speeds = (level: number) =>
    createRun(rules, { seed: 1, options: { level } }).state.rocks.map((r) => length(r.velocity));
  expect(Math.min(...speeds(12))).toBeGreaterThan(Math.max(...speeds(1)));
});

test('the saucer shoots a ship that sits still', () => {
  const { state, play } = start(undefined, { level: 20 });
  play(960);
  expect(state.lives).toBe(2);
});

test.each([1, 2, 3])('the bot clears two waves with seed %i', (seed) => {
  const run = createRun(rules, { seed });
  const bot = createBot();
  while (run.status.outcome === 'playing' && run.tick < 7200) run.step(bot(run.state));
  expect(run.status.level).toBeGreaterThan(2);
});
