import { IDLE, playReplay } from '@lilypad-arcade/engine';
import { ruleChecks } from '@lilypad-arcade/engine/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createBot } from '../bot/index.js';
import { rules, type State } from './index.js';
import { press, resize, start, startClear, wait } from './play.fixture.js';

const sources = import.meta.glob(['./**/*.ts', '!./**/*.{test,fixture}.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

describe.each([1, 20])('with %i lives', (startLives) => {
  const setup = { createBot, ticks: 600, sources, options: { startLives } };
  for (const [name, check] of ruleChecks(rules, setup)) test(name, check);
});

test.each([
  [{ level: 0 }, /"level".*1 to 99/],
  [{ width: 0 }, /"width".*1 to 16384/],
  [{ height: 600.5 }, /"height".*whole number/],
])('the option %o is refused by name and range', (options, message) => {
  expect(() => start(options)).toThrow(message);
});

describe.each([1, 2, 15, 99])('level %i', (level) => {
  const { state } = start({ level, width: 391, height: 777 });

  test('has n + 4 equal bands that fill the world, and n + 2 lines of hazards', () => {
    expect(state.bandHeight).toBe(777 / (level + 4));
    expect(state.lanes).toHaveLength(level + 2);
  });

  test('starts the frog at the centre of the bottom band, sized by the band', () => {
    expect(state.frog.x).toBe(195.5);
    expect(state.frog.y).toBe(777 - state.bandHeight / 2);
    expect(state.frog.diameter / state.bandHeight).toBeCloseTo(0.68);
  });

  test('cycles three kinds, and alternates directions', () => {
    state.lanes.forEach((lane, index) => {
      expect(lane.kind).toBe(['car', 'ball', 'dart'][index % 3]);
      expect(Math.sign(lane.speed)).toBe(index % 2 === 0 ? 1 : -1);
    });
  });
});

test('speeds are in bands per second', () => {
  const run = startClear();
  wait(run, 60);
  for (const { offset, spacing, speed } of run.state.lanes) {
    expect(offset).toBeCloseTo(spacing / 2 + speed);
  }
});

test('the seed sets the phase of each line', () => {
  const other = start({}, 2).state.lanes;
  start({}, 1).state.lanes.forEach((lane, index) =>
    expect(lane.offset).not.toBe(other[index].offset),
  );
});

test('the bottom band is safe', () => {
  const run = start();
  wait(run, 600);
  expect(run.status.outcome).toBe('playing');
});

describe('a resize', () => {
  test('rescales everything with the band height, and is replayed', () => {
    const run = start();
    press(run, 'right');
    resize(run, 2560, 1000);
    expect(run.state).toMatchObject({ width: 2560, height: 1000, bandHeight: 200 });
    expect(run.state.frog).toMatchObject({ x: 1480, y: 900, diameter: 136 });
    expect(playReplay(rules, run.replay()).state).toEqual(run.state);
  });

  test('shifts frog and hazards together, just enough to keep the frog inside', () => {
    const lead = ({ originX, lanes, bandHeight, frog }: State) =>
      (originX + lanes[0].offset * bandHeight - frog.x) / bandHeight;
    const [run, untouched] = [start(), start()];
    for (const each of [run, untouched]) press(each, 'left', 'left', 'left');
    resize(run, 320, 568);
    untouched.step(IDLE);
    expect(run.state.frog.x).toBeCloseTo(run.state.frog.diameter / 2);
    expect(lead(run.state)).toBeCloseTo(lead(untouched.state));
  });

  test('never kills: the frog lasts exactly as long as it would have', () => {
    const side = fc.integer({ min: 0, max: 20_000 });
    const property = fc.property(fc.array(fc.tuple(side, side), { minLength: 1 }), (sizes) => {
      const [run, untouched] = [startClear(), startClear()];
      for (const each of [run, untouched]) press(each, 'right', 'right', 'right', 'up');
      while (untouched.status.outcome === 'playing') {
        resize(run, ...sizes[run.tick % sizes.length]);
        untouched.step(IDLE);
        expect(run.status).toEqual(untouched.status);
        expect(run.state.frog.x).toBeGreaterThan(0);
        expect(run.state.frog.x).toBeLessThan(run.state.width);
      }
      expect(run.tick).toBeGreaterThan(10);
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });
});
