import { createRun } from '@lilypad-arcade/engine';
import { ruleChecks } from '@lilypad-arcade/engine/testing';
import { describe, expect, test } from 'vitest';
import { createBot } from '../bot/index.js';
import { describeEnd } from '../endings.js';
import { rules } from './index.js';
import { emptyScene } from './scene.fixture.js';

const sources = import.meta.glob(['./**/*.ts', '!./**/*.{test,fixture}.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

describe.each(['arcade', 'single', 'versus'] as const)('the common checks in mode %s', (mode) => {
  const setup = { options: { mode }, createBot, seeds: [1, 2], sources };
  for (const [name, check] of ruleChecks(rules, setup)) test(name, check);
});

test('an unknown mode is refused, with the choices', () => {
  expect(() => createRun(rules, { options: { mode: 'duel' as never } })).toThrow(
    'Option "mode" must be one of "arcade", "single", "versus"',
  );
});

describe('mode single', () => {
  test('has one life, and a death is game over', () => {
    const scene = emptyScene({ mode: 'single', startLives: 5 });
    scene.hop('down');
    scene.waitOutInterlude();
    expect(scene.run.status).toMatchObject({ lives: 0, outcome: 'lost' });
    expect(describeEnd(scene.state)).toBe('Hopped off the edge.');
  });

  test('a home is a win, with the bonus for time', () => {
    const scene = emptyScene({ mode: 'single' });
    scene.wait(600);
    scene.hopAtHome(0);
    scene.waitOutInterlude();
    expect(scene.run.status).toMatchObject({ score: 60 + 39 * 10, outcome: 'won' });
    expect(describeEnd(scene.state)).toBe('Home and dry!');
  });

  test('has the timer', () => {
    const scene = emptyScene({ mode: 'single' });
    scene.wait(1800);
    scene.waitOutInterlude();
    expect(describeEnd(scene.state)).toBe('Out of time.');
  });
});

function ordersOf(items: number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    ordersOf(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

describe('mode arcade', () => {
  test('is the default, and has three lives', () => {
    const scene = emptyScene();
    for (const lives of [3, 2, 1]) {
      expect(scene.run.status).toMatchObject({ lives, outcome: 'playing' });
      scene.hop('down');
      scene.waitOutInterlude();
    }
    expect(scene.run.status).toMatchObject({ lives: 0, outcome: 'lost' });
  });

  test('gives each frog 30 seconds, and warns in the last five', () => {
    const scene = emptyScene();
    scene.wait(1799);
    expect(scene.cues.filter(({ type }) => type === 'hurry')).toHaveLength(5);
    expect(scene.deaths()).toEqual([]);
    scene.wait(1);
    expect(scene.deaths()).toEqual(['time']);
    scene.waitOutInterlude();
    expect(scene.state.timeLeftTicks).toBe(1800);
  });

  test('scores 10 for each new furthest row only', () => {
    const scene = emptyScene();
    for (const way of ['up', 'up', 'down', 'left', 'up', 'up'] as const) scene.hop(way);
    expect(scene.run.status.score).toBe(30);
  });

  test('scores 50 for a home and 10 for each half second left', () => {
    const scene = emptyScene();
    scene.wait(600);
    scene.hopAtHome(2);
    expect(scene.run.status.score).toBe(10 + 50 + 39 * 10);
  });

  test('filling all homes, in any of the 120 orders, scores 1,000 more and starts the next level', () => {
    const orders = ordersOf([0, 1, 2, 3, 4]);
    expect(new Set(orders.map(String)).size).toBe(120);
    for (const order of orders) {
      const scene = emptyScene();
      for (const home of order) {
        expect(scene.run.status.level).toBe(1);
        scene.hopAtHome(home);
        scene.waitOutInterlude();
      }
      expect(scene.run.status).toMatchObject({ level: 2, lives: 3, score: 5 * 650 + 1000 });
      expect(scene.state.homes.some((home) => home.filled)).toBe(false);
    }
  });

  test('gives one extra life at 20,000', () => {
    const scene = emptyScene({ startScore: 19_980 });
    const lives = [1, 2, 3].map(() => (scene.hop('up'), scene.run.status.lives));
    expect(lives).toEqual([3, 4, 4]);
  });
});
