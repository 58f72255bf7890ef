import { IDLE } from '@lilypad-arcade/engine';
import { describe, expect, test } from 'vitest';
import type { CapsuleKind } from './index.js';
import {
  addEnemy,
  collect,
  keepHeld,
  play,
  playUntil,
  pointAt,
  scene,
  shoot,
  type Scene,
} from './scene.fixture.js';
import { WORLD } from './state.js';

const KINDS: CapsuleKind[] = ['slow', 'catch', 'enlarge', 'disrupt', 'laser', 'break', 'player'];
const FIRE = { held: ['fire'], pressed: ['fire'] } as const;

/** What falls after the first brick is broken, on each of many seeds. */
function drops(layout: string, count: number, prepare?: (run: Scene) => void) {
  return Array.from({ length: count }, (_, seed) => {
    const run = scene(layout, {}, seed);
    prepare?.(run);
    while (run.state.grid.cells[0]) {
      shoot(run, 20, 90, 0);
      run.step(IDLE);
    }
    return run.state.capsule?.kind ?? [];
  }).flat();
}

describe('dropping', () => {
  test('a brick in four drops a capsule, and Break and Player are the rarest', () => {
    const kinds = drops('WW', 3000);
    const count = (kind: CapsuleKind) => kinds.filter((other) => other === kind).length;
    expect(kinds.length / 3000).toBeCloseTo(0.25, 1);
    expect(new Set(kinds)).toEqual(new Set(KINDS));
    const rarestCommon = Math.min(...KINDS.slice(0, 5).map(count));
    expect(Math.max(count('break'), count('player'))).toBeLessThan(rarestCommon / 2);
  });

  test('none comes from silver', () => {
    expect(drops('SW', 100)).toEqual([]);
  });

  test('none comes during multiball', () => {
    expect(drops('WW', 100, (run) => collect(run, 'disrupt'))).toEqual([]);
  });

  test('only one falls at a time', () => {
    const place = { x: 400, y: 300 };
    const kinds = drops('WW', 100, ({ state }) => {
      state.capsule = { ...place, previous: { ...place }, width: 32, height: 16, kind: 'player' };
    });
    expect(new Set(kinds)).toEqual(new Set(['player']));
  });

  test('one that misses the paddle is gone, and gives nothing', () => {
    const run = keepHeld(scene('W'));
    const place = { x: 30, y: 500 };
    run.state.capsule = { ...place, previous: { ...place }, width: 32, height: 16, kind: 'player' };
    play(run, 70);
    expect(run.state).toMatchObject({ capsule: null, score: 0, lives: 3 });
  });
});

test.each(KINDS)('%s scores 1,000 and ends the mode that the paddle had', (kind) => {
  const run = scene('W');
  const former = kind === 'laser' ? 'enlarge' : 'laser';
  collect(run, former);
  collect(run, kind);
  expect(run.status.score).toBe(2000);
  const mode = ['catch', 'enlarge', 'laser'].includes(kind) ? kind : 'plain';
  expect(run.state.paddle).toMatchObject({ mode, formerMode: former });
});

test('Slow slows the ball, but never to a crawl', () => {
  const run = scene('W');
  run.state.speed = 8;
  collect(run, 'slow');
  expect(run.state.speed).toBeCloseTo(5.6);
  for (let count = 0; count < 5; count++) collect(run, 'slow');
  expect(run.state.speed).toBe(3.8);
});

describe('Catch', () => {
  function caught() {
    const run = scene('W');
    collect(run, 'catch');
    const ball = shoot(run, 280, 540, 180);
    playUntil(run, 'catch');
    return { run, ball };
  }

  test('carries the ball until fire, and sends it the way it would have bounced', () => {
    const { run, ball } = caught();
    play(run, 60, pointAt(100));
    expect(ball.x).toBeCloseTo(120);
    run.step(FIRE);
    play(run, 10);
    expect(ball.x).toBeGreaterThan(130);
    expect(ball.y).toBeLessThan(550);
  });

  test('lets go by itself after three seconds', () => {
    const { run } = caught();
    const start = run.tick;
    playUntil(run, 'launch');
    expect(run.tick - start).toBe(180);
  });

  test('lets go when another capsule ends it', () => {
    const { run, ball } = caught();
    collect(run, 'enlarge');
    expect(ball.hold).toBeNull();
  });

  test('never carries a ball on its very end into the wall', () => {
    const run = scene('W');
    collect(run, 'catch');
    const ball = shoot(run, 215, 540, 180);
    playUntil(run, 'catch');
    run.step(pointAt(0));
    expect(ball.x).toBeGreaterThanOrEqual(ball.radius);
  });
});

test('Enlarge grows the paddle by half, gradually and inside the walls, until a miss', () => {
  const run = scene('W');
  const { paddle } = run.state;
  run.step(pointAt(0));
  collect(run, 'enlarge');
  play(run, 8);
  expect(paddle).toMatchObject({ width: 105, morph: 0.5 });
  play(run, 10);
  expect(paddle).toMatchObject({ width: 126, x: 63, morph: 1 });
  shoot(run, 400, 600, 180);
  playUntil(run, 'launch');
  expect(paddle).toMatchObject({ width: 84, mode: 'plain' });
});

test.each([-60, -37, 0, 9, 37, 150])('Disrupt parts a ball at %i° into three', (degrees) => {
  const run = scene('W');
  shoot(run, 260, 300, degrees);
  collect(run, 'disrupt');
  play(run, 20);
  const places = run.state.balls.map(({ x }) => x).toSorted((one, other) => one - other);
  expect(places).toHaveLength(3);
  expect(Math.min(places[1]! - places[0]!, places[2]! - places[1]!)).toBeGreaterThan(15);
});

describe('Laser', () => {
  function armed(layout: string) {
    const run = scene(layout);
    collect(run, 'laser');
    run.step(FIRE);
    run.state.balls[0]!.hold = { offset: 0, ticksLeft: 1000 };
    return run;
  }

  test('fires a pair, and each shot strikes only the first brick in its way', () => {
    const run = armed('WW\nWS');
    play(run, 60);
    expect(run.state.grid.cells).toMatchObject([{ damage: 0 }, { damage: 0 }, null, { damage: 1 }]);
    expect(run.state.lasers).toEqual([]);
  });

  test('is stopped by gold, and bursts an enemy', () => {
    const run = armed('WW\n##');
    addEnemy(run, 226, 300);
    play(run, 60);
    expect(run.state).toMatchObject({ score: 1100, enemies: [], grid: { remaining: 2 } });
  });

  test('repeats three times a second while fire is held, and a plain paddle never fires', () => {
    const volleys = (run: Scene) =>
      Array.from({ length: 60 }, () => run.step({ held: ['fire'], pressed: [] }))
        .flat()
        .filter(({ type }) => type === 'laser').length;
    expect(volleys(armed('W\n#'))).toBe(3);
    expect(volleys(scene('W\n#'))).toBe(0);
  });
});

test('Break opens an exit in the right wall, to the next round and 10,000 points', () => {
  const run = scene('W\n#');
  play(run, 40, pointAt(WORLD.width));
  run.step(pointAt(0));
  collect(run, 'break');
  play(run, 40);
  expect(run.state).toMatchObject({ exit: 1, interlude: null });
  playUntil(run, 'round', pointAt(WORLD.width));
  expect(run.state).toMatchObject({ level: 2, score: 11_000, lives: 3, exit: 0 });
});

test('Player gives a life', () => {
  const run = scene('W');
  collect(run, 'player');
  expect(run.status.lives).toBe(4);
});
