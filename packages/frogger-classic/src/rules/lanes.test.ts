import { createRun, IDLE } from '@lilypad-arcade/engine';
import { describe, expect, test } from 'vitest';
import { rules } from './index.js';
import { signalledChange, travel, wrap } from './lanes.js';
import { planLevel } from './levels.js';
import { WORLD } from './world.js';

const start = (level = 1) => createRun(rules, { seed: level, options: { level } });

describe.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 99])('level %i', (level) => {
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

  test('lanes differ in kind, with four vehicles, logs, turtles and later alligators', () => {
    const lanes = start(level).state.lanes.filter(
      ({ kind }) => kind === 'road' || kind === 'river',
    );
    const summary = lanes.map(({ things, speed }) => {
      const kinds = [...new Set(things.map(({ kind }) => kind))].join(' and ');
      return `${kinds} ${speed < 0 ? '←' : '→'}`;
    });
    expect(summary.join(', ')).toBe(
      'car ←, bulldozer →, car ←, race-car →, truck ←, ' +
        `turtles ←, log →, log →, turtles ←, log${level > 1 ? ' and alligator' : ''} →`,
    );
  });

  test('what leaves one side comes back on the other, without popping into view', () => {
    const run = start(level);
    const things = run.state.lanes.flatMap((lane) => lane.things);
    const wrapped = new Set();
    for (let tick = 0; tick < 2400; tick++) {
      const before = things.map(({ x }) => x);
      run.step(IDLE);
      things.forEach((thing, index) => {
        if (Math.abs(thing.x - before[index]!) < 10) return;
        wrapped.add(thing);
        const reach = thing.length / 2 + (thing.twist === 'otter' ? 96 : 0);
        expect(Math.min(thing.x, before[index]!) + reach).toBeLessThan(0);
        expect(Math.max(thing.x, before[index]!) - reach).toBeGreaterThan(WORLD.width);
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

test.each([
  ['dives', 1],
  ['lady', 1],
  ['alligator', 2],
  ['snake', 3],
  ['otter', 5],
])('the first level with %s is %i', (name, first) => {
  const has = (level: number) =>
    start(level).state.lanes.some(({ things }) =>
      things.some(({ kind, twist }) => kind === name || twist === name),
    );
  expect([1, 2, 3, 4, 5, 6].find(has)).toBe(first);
});

test('each level up to 11 changes the lanes, and has news of its own', () => {
  const levels = Array.from({ length: 11 }, (_, index) => index + 1);
  const layouts = levels.map((level) =>
    planLevel(level)
      .map(({ strip }) => strip)
      .join(),
  );
  expect(new Set(layouts).size).toBe(11);
});

test('later levels have denser traffic and fewer logs', () => {
  const cover = (level: number, row: number) => {
    const { things, loopLength } = start(level).state.lanes[row]!;
    return things.reduce((sum, { length }) => sum + length, 0) / loopLength;
  };
  for (const row of [1, 2, 3, 4, 5]) expect(cover(10, row)).toBeGreaterThan(cover(1, row));
  for (const row of [8, 9, 11]) expect(cover(10, row)).toBeLessThan(cover(1, row));
});

test('levels are ever harder: each is faster than the last', () => {
  const speedOf = (level: number) => Math.abs(start(level).state.lanes[1]!.speed);
  for (let level = 2; level <= 99; level++)
    expect(speedOf(level)).toBeGreaterThan(speedOf(level - 1));
});
