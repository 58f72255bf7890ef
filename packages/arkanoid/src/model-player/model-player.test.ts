import { createRun, TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import { SKILLS } from '@lilypad-arcade/engine/model-player';
import { describe, expect, test } from 'vitest';
import { rules } from '../rules/index.js';
import { scene, shoot } from '../rules/scene.fixture.js';
import type { UpgradeId } from '../rules/upgrades/ids.js';
import { take, upgradeRun } from '../rules/upgrades/run.fixture.js';
import { createKeyboardModelPlayer, createModelPlayer } from './index.js';

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

describe.each([
  ['pointer', createModelPlayer],
  ['keys', createKeyboardModelPlayer],
])('by %s', (_, createPlayer) => {
  function play(skill, count: number) {
    return Array.from({ length: count }, (__, seed) => {
      const run = createRun(rules, { seed });
      const player = createPlayer({ skill, seed });
      const misses: number[] = [];
      const seconds: number[] = [];
      while (run.state.outcome === 'playing') {
        for (const { type } of run.step(player(run.state))) {
          if (type === 'miss') misses.push(run.state.level);
          if (type === 'clear') seconds.push(run.state.roundTicks / TICKS_PER_SECOND);
        }
      }
      return { ...run.status, misses, seconds };
    });
  }

  test('it acts on a change only after its delay', () => {
    const moves = (x: number) => {
      const run = scene('W');
      const player = createPlayer({ skill: SKILLS.expert, seed: 1 });
      shoot(run, x, 200, 180);
      return Array.from({ length: 40 }, () => {
        run.step(player(run.state));
        return run.state.paddle.x;
      });
    };
    const [left, right] = [moves(60), moves(460)];
    expect(left.slice(0, 15)).toEqual(right.slice(0, 15));
    expect(right.at(-1)! - left.at(-1)!).toBeGreaterThan(200);
  });

  test('it holds fire while an effect gives it a gun, and not otherwise', () => {
    const holds = (upgrade: UpgradeId) => {
      const run = take(upgradeRun(), upgrade);
      const player = createPlayer({ skill: SKILLS.expert, seed: 1 });
      for (let tick = 0; tick < 30; tick++) run.step(player(run.state));
      return player(run.state).held.includes('fire');
    };
    expect([holds('hailstorm'), holds('broadLeaf')]).toEqual([true, false]);
  });

  test('the novice rarely misses in four rounds, and ends by round 12', { timeout: 60_000 }, () => {
    const runs = play(SKILLS.novice, 15);
    expect(
      mean(runs.map(({ misses }) => misses.filter((level) => level <= 4).length)),
    ).toBeLessThan(1);
    const level = median(runs.map((run) => run.level));
    expect(level).toBeGreaterThanOrEqual(4);
    expect(level).toBeLessThanOrEqual(12);
  });

  test(
    'the expert pays for late rounds and the boss, and wins some runs',
    { timeout: 120_000 },
    () => {
      const runs = play(SKILLS.expert, 24);
      const cost = (first: number, last: number) =>
        runs.flatMap(({ misses }) => misses.filter((level) => level >= first && level <= last))
          .length /
        runs.reduce((sum, { level }) => sum + Math.max(0, Math.min(level, last) - first + 1), 0);
      expect(cost(1, 8)).toBeLessThan(0.05);
      expect(cost(25, 32)).toBeGreaterThan(1 / 3);
      expect(cost(33, 33)).toBeGreaterThan(1 / 3);
      expect(median(runs.flatMap(({ seconds }) => seconds))).toBeLessThan(75);
      const wins = mean(runs.map(({ outcome }) => Number(outcome === 'won')));
      expect(wins).toBeGreaterThanOrEqual(1 / 5);
      expect(wins).toBeLessThanOrEqual(2 / 3);
    },
  );
});
