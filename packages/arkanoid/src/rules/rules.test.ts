import { createRun } from '@lilypad-arcade/engine';
import { ruleChecks } from '@lilypad-arcade/engine/testing';
import { describe, expect, test } from 'vitest';
import { createBot } from '../bot/index.js';
import { cellBox, createGrid } from './grid.js';
import { rules } from './index.js';
import { ROUNDS } from './rounds.js';
import { collect, play, playUntil, scene, shoot, type Scene } from './scene.fixture.js';
import { TOP_BALL_SPEED } from './speed.js';
import { WORLD } from './state.js';

const sources = import.meta.glob(['./**/*.ts', '!./**/*.{test,fixture}.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
for (const [name, check] of ruleChecks(rules, { createBot, sources })) test(name, check);

/** Hits the top left brick from below. */
function strike(run: Scene) {
  shoot(run, 20, 90, 0);
  return run.step({ held: [], pressed: [] }).map(({ type }) => type);
}

function miss(run: Scene) {
  shoot(run, 20, 560, 180);
  playUntil(run, 'miss');
}

describe('bricks', () => {
  test.each(Object.entries({ W: 50, O: 60, C: 70, G: 80, R: 90, B: 100, P: 110, Y: 120 }))(
    'a %s brick breaks at one hit and scores %i',
    (kind, points) => {
      const run = scene(`${kind}W`);
      expect(strike(run)).toEqual(['break']);
      expect(run.status.score).toBe(points);
      expect(run.state.grid.cells[0]).toBeNull();
    },
  );

  test.each([
    [1, 2],
    [7, 2],
    [8, 3],
    [16, 4],
    [32, 4],
  ])('in round %i silver takes %i hits, and scores 50 times the round', (level, hits) => {
    const run = scene('W');
    Object.assign(run.state, { level, grid: createGrid({ name: 'Test', layout: 'SW' }, level) });
    for (let hit = 1; hit < hits; hit++) expect(strike(run)).toEqual(['crack']);
    expect(run.status.score).toBe(0);
    expect(strike(run)).toEqual(['break']);
    expect(run.status.score).toBe(50 * level);
  });

  test('gold never breaks', () => {
    const run = scene('#W');
    for (let hit = 0; hit < 50; hit++) expect(strike(run)).toEqual(['clang']);
    expect(run.status.score).toBe(0);
  });

  test.each([1, 7, 13])('%i columns fill the width evenly', (columns) => {
    const { grid } = scene('W'.repeat(columns)).state;
    for (let cell = 0; cell < columns; cell++) {
      const { x, width } = cellBox(grid, cell);
      expect(x - width / 2).toBeCloseTo((cell * WORLD.width) / columns);
      expect(x + width / 2).toBeCloseTo(((cell + 1) * WORLD.width) / columns);
    }
  });

  test('a faulty grid is refused with its row', () => {
    expect(() => scene('WW\nW')).toThrow('Row 2 of "Test" has 1 cells, not 2.');
    expect(() => scene('WW\nWX')).toThrow('Row 2 of "Test" has "X", which is no brick.');
  });
});

describe('the serve', () => {
  test('the ball rides the paddle until fire', () => {
    const run = createRun(rules);
    const ball = run.state.balls[0]!;
    const { x, y } = ball;
    play(run, 100, { held: [], pressed: [], pointer: { x: 160, y: 0 } });
    expect(ball).toMatchObject({ x: x - 100, y });
    run.step({ held: [], pressed: ['fire'] });
    play(run, 1);
    expect(ball.y).toBeLessThan(y);
  });

  test('the ball launches by itself after three seconds', () => {
    const run = createRun(rules);
    playUntil(run, 'launch');
    expect(run.tick).toBe(180);
  });

  test('the ball speeds up with bounces, to a cap, and a new life starts slow again', () => {
    const run = scene('#...W');
    const start = run.state.speed;
    strike(run);
    expect(run.state.speed).toBeGreaterThan(start);
    for (let hit = 0; hit < 500; hit++) strike(run);
    expect(run.state.speed).toBe(TOP_BALL_SPEED);
    miss(run);
    playUntil(run, 'launch');
    expect(run.state.speed).toBe(start);
  });
});

describe('lives and rounds', () => {
  test('three misses end the game, and broken bricks stay broken meanwhile', () => {
    const run = scene('WW');
    strike(run);
    for (const lives of [2, 1]) {
      miss(run);
      expect(run.status).toMatchObject({ lives, outcome: 'playing' });
      playUntil(run, 'launch');
      expect(run.state.grid.remaining).toBe(1);
    }
    miss(run);
    expect(run.status).toMatchObject({ lives: 0, outcome: 'lost' });
  });

  test('a life is lost only with the last ball', () => {
    const run = scene('W');
    run.state.balls.push(structuredClone(run.state.balls[0]!));
    shoot(run, 20, 630, 180);
    play(run, 10);
    expect(run.state.balls).toHaveLength(1);
    expect(run.status.lives).toBe(3);
  });

  test.each([
    [19_949, 3],
    [19_950, 4],
    [20_000, 3],
    [39_990, 3],
    [59_990, 3],
    [79_990, 3],
    [119_990, 4],
    [179_990, 4],
  ])('extra lives: 50 points on top of %i leave %i lives', (startScore, lives) => {
    const run = scene('WW', { startScore });
    strike(run);
    expect(run.status.lives).toBe(lives);
  });

  test.each([4, 17])(
    '%i lives are kept, but neither points nor a capsule add one',
    (startLives) => {
      const run = scene('WW', { startScore: 19_990, startLives });
      expect(strike(run)).toEqual(['break']);
      expect(collect(run, 'player').map(({ type }) => type)).toEqual(['capsule']);
      expect(run.status.lives).toBe(startLives);
    },
  );

  test('the last brick leads to the next round, though gold is left', () => {
    const run = scene('W#');
    expect(strike(run)).toEqual(['break', 'clear']);
    playUntil(run, 'round');
    expect(run.status).toMatchObject({ level: 2, lives: 3, score: 50 });
    expect(run.state.grid.name).toBe(ROUNDS[1]!.name);
  });

  test('the boss follows the last round of bricks', () => {
    const run = scene('W', { level: ROUNDS.length });
    strike(run);
    play(run, 120);
    expect(run.status).toMatchObject({ level: 33, outcome: 'playing' });
    expect(run.state.boss).toMatchObject({ damage: 0 });
  });

  test('the rounds have 13 columns, names of their own and, between them, all ten bricks', () => {
    const grids = ROUNDS.map((round) => createGrid(round, 1));
    expect(grids.every(({ columns, rows }) => columns === 13 && rows <= 18)).toBe(true);
    expect(new Set(grids.map(({ name }) => name)).size).toBe(ROUNDS.length);
    const kinds = grids.flatMap(({ cells }) => cells.flatMap((brick) => brick?.kind ?? []));
    expect(new Set(kinds)).toEqual(new Set('WOCGRBPYS#'));
  });
});
