import { expect, test } from 'vitest';
import type { Lane } from './index.js';
import { gapTicks, ticksUntilHit } from './lanes.js';
import { press, resize, start, wait } from './play.fixture.js';

const beatOf = ({ spacing, speed }: Lane) => (60 * spacing) / Math.abs(speed);

/** Tick by tick, for how long the tightest jump straight up a column is safe, at 5 jumps a second. */
function narrowestWindow(lanes: Lane[], column: number) {
  const canCross = (window: number) => {
    let ticks = Array.from({ length: Math.ceil(beatOf(lanes[0])) }, (_, tick) => tick);
    for (const lane of lanes) {
      const next = new Set<number>();
      for (const tick of ticks) {
        const spare = ticksUntilHit(lane, column, tick) - window;
        for (let stay = 12; stay <= spare; stay++) next.add(tick + stay);
      }
      ticks = [...next];
    }
    return ticks.length > 0;
  };
  let window = 0;
  while (canCross(window + 1)) window++;
  return window;
}

test('the lines of a level share a beat: 3 seconds on level 1, and ever quicker', () => {
  const beats = (level: number) => start({ level }).state.lanes.map(beatOf);
  expect(beats(1)[0] / 60).toBeCloseTo(3, 1);
  for (let level = 2; level <= 99; level++) {
    const [first, ...others] = beats(level);
    for (const beat of others) expect(beat).toBeCloseTo(first);
    expect(first).toBeLessThan(beats(level - 1)[0]);
    // A gauge flashes once a beat, and the limit is three a second.
    expect(first).toBeGreaterThan(20);
    expect(Math.min(...start({ level }).state.lanes.map(gapTicks))).toBeGreaterThan(29.9);
  }
});

test('a seed gives the same traffic on every shape', () => {
  const lanesAt = (width: number, height: number) => start({ level: 9, width, height }).state.lanes;
  expect(lanesAt(320, 900)).toEqual(lanesAt(3440, 1440));
});

test.each([
  [1, 60],
  [3, 40],
  [6, 17],
  [9, 12],
  [20, 11],
  [99, 11],
])('level %i can always be crossed straight up, with %i ticks for each jump', (level, ticks) => {
  for (const seed of [1, 2, 3]) {
    const { lanes } = start({ level }, seed).state;
    expect(narrowestWindow(lanes, 0)).toBeGreaterThanOrEqual(ticks);
  }
});

test('where runs end, the far columns of a wide screen offer no easier way', () => {
  for (let seed = 1; seed <= 10; seed++) {
    const { lanes } = start({ level: 9 }, seed).state;
    const best = (reach: number) =>
      Math.max(
        ...Array.from({ length: 2 * reach + 1 }, (_, index) =>
          narrowestWindow(lanes, index - reach),
        ),
      );
    // These are the columns of 3440 by 1440, and of 320 by 900.
    expect(best(16)).toBeLessThanOrEqual(best(2) + 2);
  }
});

test('if a resize puts the start out of reach, the next jump on the bottom band brings it', () => {
  const run = start({ level: 12, width: 3440, height: 1440 });
  press(run, ...Array(15).fill('left'));
  resize(run, 320, 900);
  const { x } = run.state.frog;
  press(run, 'right');
  expect(run.state.frog.x).toBeCloseTo(x + run.state.bandHeight);
  expect(narrowestWindow(run.state.lanes, run.state.frog.column)).toBeGreaterThanOrEqual(11);
});

test('a spare life starts on the way across, also after a resize', () => {
  const run = start({ level: 12, startLives: 2, width: 1920, height: 1080 });
  press(run, ...Array(9).fill('left'));
  resize(run, 390, 844);
  press(run, 'up');
  wait(run, 60);
  expect(run.state).toMatchObject({ lives: 1, frog: { x: 195, column: 0 } });
  expect(narrowestWindow(run.state.lanes, 0)).toBeGreaterThanOrEqual(11);
});
