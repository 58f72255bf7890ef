import { createRun, IDLE, OptionError } from '@lilypad-arcade/engine';
import { describe, expect, test } from 'vitest';
import { createBot } from '../bot/index.js';
import { BEAT_TICKS, screenRanges } from './custom-screen.js';
import { cellBox } from './grid.js';
import { rules, type Options } from './index.js';
import { play } from './scene.fixture.js';
import { WORLD } from './state.js';

const start = (options: object) => createRun(rules, { seed: 1, options: options as Options });
const round = (layout: string, name = 'Mine') => ({ name, layout });

function playOut(options: object) {
  const run = start(options);
  const bot = createBot();
  const names = new Set<string>();
  while (run.status.outcome === 'playing' && run.tick < 100_000) {
    run.step(bot(run.state));
    names.add(run.state.grid.name);
  }
  return { ...run.status, names: [...names] };
}

describe('rounds of your own', () => {
  const rounds = [round('W.R', 'One'), round('S#', 'Two'), round('B'.repeat(26), '三')];

  test('are played in order from `level`, and the last one wins', () => {
    expect(playOut({ rounds })).toMatchObject({ outcome: 'won', names: ['One', 'Two', '三'] });
    expect(playOut({ rounds, level: 3 })).toMatchObject({ outcome: 'won', names: ['三'] });
  });

  test('have no boss, however many they are', () => {
    const many = Array.from({ length: 1000 }, () => round('W'));
    expect(start({ rounds: many, level: 33 }).state.boss).toBeNull();
    expect(playOut({ rounds: many, level: 1000 }).outcome).toBe('won');
  });
});

describe('a custom screen', () => {
  const options = {
    rows: 4,
    columns: 7,
    score: 12_500,
    level: 99,
    ballX: 99,
    ballY: 300,
    paddleX: 50,
  };

  test('starts with exactly its values, and bricks across the whole width', () => {
    const { state } = start(options);
    expect(state).toMatchObject({
      score: 12_500,
      level: 99,
      boss: null,
      balls: [{ x: 99, y: 300 }],
      paddle: { x: 50 },
      grid: { rows: 4, columns: 7, remaining: 28 },
    });
    expect(cellBox(state.grid, 0).width * 7).toBeCloseTo(WORLD.width);
  });

  test('lets the ball leave from where it stands, after a beat, whatever the level', () => {
    const run = start(options);
    play(run, BEAT_TICKS);
    expect(run.state.balls).toMatchObject([{ x: 99, y: 300 }]);
    run.step(IDLE);
    const { x, y } = run.state.balls[0]!;
    expect(Math.hypot(x - 99, y - 300)).toBeCloseTo(start({}).state.speed);
  });

  test('is won by clearing it', () => {
    expect(playOut({ rows: 1, columns: 2, level: 7 })).toMatchObject({ outcome: 'won', level: 7 });
  });

  test.each([1, 10])('has the widest ranges that fit under %i rows', (rows) => {
    const { grid, paddle, balls } = start({ rows }).state;
    const { radius } = balls[0]!;
    const brick = cellBox(grid, grid.cells.length - 1);
    const between = (from: number, to: number, reach: number) => [
      Math.ceil(from + reach),
      Math.floor(to - reach),
    ];
    expect(screenRanges(rows)).toMatchObject({
      ballX: between(0, WORLD.width, radius),
      ballY: between(brick.y + brick.height / 2, paddle.y - paddle.height / 2, radius),
      paddleX: between(0, WORLD.width, paddle.width / 2),
    });
  });
});

test.each([
  [{ level: 34 }, 'from 1 to 33, not 34'],
  [{ level: 100, rows: 1 }, 'from 1 to 99, not 100'],
  [{ level: 2, rounds: [round('W')] }, 'from 1 to 1, not 2'],
  [{ rows: 10, ballY: 5 }, 'from 287 to 577, not 5'],
  [{ columns: 11 }, 'from 1 to 10, not 11'],
  [{ rows: 1, rounds: [round('W')] }, 'left out of a custom screen'],
  [{ rounds: [] }, '1 to 1000 rounds'],
  [{ rounds: [round('W'), null] }, 'round 2 has a name'],
  [{ rounds: [round('W', 'n'.repeat(41))] }, 'up to 40 characters'],
  [{ rounds: [round('#.')] }, 'a brick to break'],
  [{ rounds: [round('W\n'.repeat(19))] }, 'up to 18 rows, not 19'],
  [{ rounds: [round('W'.repeat(27))] }, 'up to 26 columns, not 27'],
  [{ rounds: [round('WX')] }, '"X", which is no brick'],
])('%j is refused with its cause', (options, cause) => {
  expect(() => start(options)).toThrow(OptionError);
  expect(() => start(options)).toThrow(cause);
});
