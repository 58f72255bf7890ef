import { createRun, IDLE } from '@lilypad-arcade/engine';
import { describe, expect, test } from 'vitest';
import { rules } from './index.js';
import { signalledChange, travel, wrap } from './lanes.js';
import { WORLD } from './world.js';

const start = (level = 1) => createRun(rules, { seed: level, options: { level, mode: 'single' } });

describe.each([1, 2, 3, 10, 99])('level %i', (level) => {
  test('has a stage, five road lanes, a stage, five river lanes and the homes', () => {
    expect(start(level).state.lanes.map((lane) => lane.kind)).toEqual(
      ['stage', Array(5).fill('road'), 'stage', Array(5).fill('river'), 'homes'].flat(),
    );
  });

  test.each(['road', 'river'])('the %s has two lanes each way, at a variety of speeds', (kind) => {
    const lanes = start(level).state.lanes.filter((lane) => lane.kind === kind);
    expect(lanes.filter(({ speed }) => speed < 0).length).toBeGreaterThanOrEqual(2);
    expect(lanes.filter(({ speed }) => speed > 0).length).toBeGreaterThanOrEqual(2);
    expect(new Set(lanes.map(({ speed }) => Math.abs(speed))).size).toBeGreaterThanOrEqual(4);
  });

  test('lanes differ in kind, with all four vehicles and all three floating things', () => {
    const lanes = start(level).state.lanes.filter(({ things }) => things.length > 0);
    const summary = lanes.map(({ things, speed }) => {
      const kinds = [...new Set(things.map(({ kind }) => kind))].join(' and ');
      return `${kinds} ${speed < 0 ? '←' : '→'}`;
    });
    expect(summary.join(', ')).toBe(
      'car ←, bulldozer →, car ←, race-car →, truck ←, ' +
        'turtles ←, log →, log →, turtles ←, log and alligator →',
    );
  });

  test('what leaves one side comes back on the other, without popping into view', () => {
    const run = start(level);
    const things = run.state.lanes.flatMap((lane) => lane.things);
    const wrapped = new Set();
    for (let tick = 0; tick < 1800; tick++) {
      const before = things.map(({ x }) => x);
      run.step(IDLE);
      things.forEach((thing, index) => {
        if (Math.abs(thing.x - before[index]!) < 10) return;
        wrapped.add(thing);
        expect(Math.min(thing.x, before[index]!) + thing.length / 2).toBeLessThan(0);
        expect(Math.max(thing.x, before[index]!) - thing.length / 2).toBeGreaterThan(WORLD.width);
      });
    }
    expect(wrapped.size).toBe(things.length);
  });
});

test('race cars change speed now and then, always after a warning', () => {
  const run = start();
  const lane = run.state.lanes[4]!;
  let changes = 0;
  let warnedTicks = 0;
  for (let tick = 0; tick < 1800; tick++) {
    const { speed } = lane;
    warnedTicks = signalledChange(lane) ? warnedTicks + 1 : 0;
    run.step(IDLE);
    if (lane.speed === speed) continue;
    changes++;
    expect(warnedTicks).toBeGreaterThanOrEqual(45);
  }
  expect(changes).toBeGreaterThanOrEqual(5);
});

test('what is on the screen predicts every lane for the next three quarters of a second', () => {
  const run = start();
  for (let round = 0; round < 40; round++) {
    const lanes = run.state.lanes.filter(({ things }) => things.length > 0);
    const predicted = lanes.map((lane) => wrap(lane, lane.things[0]!.x + travel(lane, 45)));
    for (let tick = 0; tick < 45; tick++) run.step(IDLE);
    lanes.forEach((lane, index) => expect(lane.things[0]!.x).toBeCloseTo(predicted[index]!));
  }
});

test('levels are ever harder: each is faster than the last', () => {
  const speedOf = (level: number) => Math.abs(start(level).state.lanes[1]!.speed);
  for (let level = 2; level <= 99; level++)
    expect(speedOf(level)).toBeGreaterThan(speedOf(level - 1));
});
