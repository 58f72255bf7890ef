import { createRun, IDLE, TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rules } from './index.js';
import { BOSS_LEVEL } from './sequence.js';
import { cellBox, GRID_TOP, ROW_HEIGHT } from './grid.js';
import { addEnemy, intrusion, play, playUntil, pointAt, scene, shoot } from './scene.fixture.js';
import { TOP_BALL_SPEED } from './speed.js';
import { WORLD } from './state.js';

const SEED = 20;

const between = (min: number, max: number) =>
  fc.integer({ min: min * 100, max: max * 100 }).map((hundredths) => hundredths / 100);
const speeds = between(3, 5 * TOP_BALL_SPEED);
const upwards = between(-61, 61);
const places = between(7, WORLD.width - 7);
const layouts = (...kinds: string[]) =>
  fc.integer({ min: 1, max: 13 }).chain((columns) => {
    const length = { minLength: columns, maxLength: columns };
    const row = fc.string({ unit: fc.constantFrom(...kinds), ...length });
    // The sealed-in brick on top keeps the round from ending.
    const lid = ['W'.repeat(columns), '#'.repeat(columns)];
    const rows = fc.array(row, { minLength: 1, maxLength: 16, size: 'max' });
    return rows.map((body) => [...lid, ...body].join('\n'));
  });

test('at any speed the ball is never inside a brick or a wall, and nothing flattens it', () => {
  const mixed = layouts('.', '.', '.', 'W', 'S', '#');
  const property = fc.property(mixed, places, upwards, speeds, (layout, x, degrees, speed) => {
    const run = scene(layout);
    run.state.speed = speed;
    const ball = shoot(run, x, 500, degrees);
    for (const y of [200, 400, 480]) addEnemy(run, x, y, 'moth');
    let fault;
    for (let tick = 0; tick < 200 && !fault && !run.state.interlude; tick++) {
      run.step(pointAt(ball.x + (tick % 70) - 35));
      fault = intrusion(run);
      if (Math.abs(ball.direction.y) <= 0.45) fault = 'flat';
      if (ball.y <= GRID_TOP + 2 * ROW_HEIGHT) fault = 'through the lid';
    }
    expect(fault).toBeUndefined();
  });
  fc.assert(property, { seed: SEED, numRuns: 300 });
});

test('at any speed the swaying boss never swallows the ball, flattens it or keeps it', () => {
  const phases = fc.integer({ min: 0, max: 600 });
  const property = fc.property(phases, places, upwards, speeds, (phase, x, degrees, speed) => {
    const run = createRun(rules, { seed: phase, options: { level: BOSS_LEVEL } });
    Object.assign(run.state, { speed, roundTicks: phase });
    run.step(IDLE);
    const ball = shoot(run, x, 300, degrees);
    let fault;
    while (!fault && ball.y < 500 && !run.state.interlude) {
      run.step(IDLE);
      fault = intrusion(run);
      if (Math.abs(ball.direction.y) < 0.45) fault = 'flat';
      if (run.tick > 20 * TICKS_PER_SECOND) fault = 'kept';
    }
    expect(fault).toBeUndefined();
  });
  fc.assert(property, { seed: SEED, numRuns: 1000 });
});

test('at any speed a shot at a wall comes back from it once, at the same slope', () => {
  const property = fc.property(between(25, 61), fc.boolean(), speeds, (degrees, left, speed) => {
    const run = scene('W');
    run.state.speed = speed;
    const ball = shoot(run, left ? 30 : WORLD.width - 30, 500, left ? -degrees : degrees);
    const { x, y } = ball.direction;
    expect([...playUntil(run, 'wall'), ...run.step(IDLE)]).toHaveLength(1);
    expect(ball.direction).toEqual({ x: -x, y });
  });
  fc.assert(property, { seed: SEED, numRuns: 1000 });
});

test('a fast tick follows the same path as many slow ones, so it skips no brick', () => {
  const gold = layouts('.', '.', '.', '#');
  const property = fc.property(gold, places, upwards, (layout, x, degrees) => {
    const contacts = (speed: number) => {
      const run = scene(layout);
      // The fireflies and the enemies go by the clock, which a slow ball gives longer to run.
      Object.assign(run.state, {
        speed,
        enemyTicks: 10_000,
        swarm: { waitTicks: -10_000, reach: 0 },
      });
      shoot(run, x + 0.003, 500, degrees);
      const cues = [];
      while (cues.length < 3 && !run.state.interlude) cues.push(...run.step(IDLE));
      return cues.slice(0, 3).map((cue) => (cue.type === 'clang' ? cue : cue.type));
    };
    expect(contacts(5 * TOP_BALL_SPEED)).toEqual(contacts(4));
  });
  fc.assert(property, { seed: SEED, numRuns: 1500 });
});

test('the ball bounces once at a seam between bricks', () => {
  const seams = fc.integer({ min: 3, max: 10 });
  const errors = fc.oneof(fc.constant(0), between(-7, 7));
  const property = fc.property(seams, errors, upwards, speeds, (seam, error, degrees, speed) => {
    const run = scene('WWWWWWWWWWWWW');
    run.state.speed = speed;
    const contactY = GRID_TOP + ROW_HEIGHT + run.state.balls[0]!.radius;
    const lead = 30 * Math.tan((degrees * Math.PI) / 180);
    const ball = shoot(run, seam * 40 + error - lead, contactY + 30, degrees);
    const { x, y } = ball.direction;
    playUntil(run, 'break');
    expect(ball.direction).toEqual({ x, y: -y });
    play(run, 4);
    expect(run.status.score).toBe(50);
  });
  fc.assert(property, { seed: SEED, numRuns: 2500 });
});

test('a shot at a corner strikes the brick once', () => {
  const errors = between(-6, 6);
  const angles = fc.tuple(upwards, fc.constantFrom(0, 180)).map(([lean, turn]) => lean + turn);
  const property = fc.property(errors, angles, speeds, (error, degrees, speed) => {
    const run = scene(`${'.....\n'.repeat(6)}..S..`);
    run.state.speed = speed;
    const brick = cellBox(run.state.grid, 32);
    const ball = shoot(run, 0, 0, degrees);
    const { x, y } = ball.direction;
    ball.x = brick.x - brick.width / 2 - x * 40 - y * error;
    ball.y = brick.y - (Math.sign(y) * brick.height) / 2 - y * 40 + x * error;
    playUntil(run, 'crack');
    play(run, 3);
    expect(run.state.grid.cells[32]).toMatchObject({ damage: 1 });
  });
  fc.assert(property, { seed: SEED, numRuns: 2500 });
});

test('at any speed a ball that comes down on the paddle goes back up', () => {
  const property = fc.property(between(-42, 42), upwards, speeds, (offset, degrees, speed) => {
    const run = scene('W');
    run.state.speed = speed;
    const { paddle } = run.state;
    const ball = shoot(run, 0, 0, 180 + degrees);
    ball.x = paddle.x + offset - ball.direction.x * 90;
    ball.y = paddle.y - paddle.height / 2 - ball.direction.y * 90;
    expect(playUntil(run, 'paddle')).toHaveLength(1);
    expect(ball.direction.y).toBeLessThan(0);
  });
  fc.assert(property, { seed: SEED, numRuns: 1500 });
});

test('a moving or jumping paddle never traps the ball, even against a wall', () => {
  const moves = fc.oneof(
    fc.record({ pointer: fc.record({ x: between(-100, 620), y: fc.constant(0) }) }),
    fc.record({ stick: fc.record({ x: fc.constantFrom(-100, 100), y: fc.constant(0) }) }),
  );
  const dances = fc.array(moves, { minLength: 30, maxLength: 30 });
  const property = fc.property(places, upwards, speeds, dances, (x, degrees, speed, dance) => {
    const run = scene('W');
    run.state.speed = speed;
    const ball = shoot(run, x, 570, 180 + degrees);
    let bounces = 0;
    for (const move of dance) {
      if (ball.y < 500) break;
      const cues = run.step({ ...IDLE, ...move });
      bounces += cues.filter(({ type }) => type === 'paddle').length;
      expect(intrusion(run)).toBeUndefined();
    }
    expect(bounces).toBe(ball.direction.y < 0 ? 1 : 0);
    expect(ball.y < 577 || ball.y > 606).toBe(true);
  });
  fc.assert(property, { seed: SEED, numRuns: 1500 });
});

test("within 30 s the ball reaches the paddle's line or damages a brick", () => {
  const mazes = layouts('.', '.', '#');
  const property = fc.property(mazes, places, upwards, (layout, x, degrees) => {
    const run = scene(layout);
    const ball = shoot(run, x, 500, degrees);
    const line = run.state.paddle.y - run.state.paddle.height / 2 - ball.radius;
    let arrived = false;
    while (!arrived && run.tick < 30 * TICKS_PER_SECOND) {
      arrived =
        run.step(IDLE).some(({ type }) => type === 'paddle' || type === 'break') || ball.y >= line;
    }
    expect(arrived).toBe(true);
  });
  fc.assert(property, { seed: SEED, numRuns: 500 });
});

test('a ball in a perfect loop is scattered out of it', () => {
  const run = scene('..#..');
  // With nothing in the fireflies' reach, only the scatter can free the ball.
  run.state.grid.remaining = 1;
  shoot(run, WORLD.width / 2, 30, 0);
  let lowest = 0;
  for (let tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
    run.step(IDLE);
    lowest = Math.max(lowest, run.state.balls[0]?.y ?? 0);
  }
  expect(lowest).toBeGreaterThan(GRID_TOP + ROW_HEIGHT);
});

test('a ball that is sealed in, far from any brick, returns to the paddle within 30 s, at no cost', () => {
  const run = scene(`###\n${'...\n'.repeat(12)}WWW`);
  const ball = shoot(run, 100, 30, 40);
  playUntil(run, 'recall');
  expect(run.tick).toBeLessThan(30 * TICKS_PER_SECOND);
  expect(ball.hold).not.toBeNull();
  expect(run.status.lives).toBe(3);
});
