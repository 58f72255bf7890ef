import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createPlayback, createRandom, createRun, IDLE, restoreRun } from './index.js';
import { tally } from './tally.fixture.js';

/** A run that was restored at tick 50 and played to tick 750, with a snapshot of each tick. */
function record() {
  const before = createRun(tally, { seed: 5 });
  while (before.tick < 50) before.step(IDLE);
  const run = restoreRun(tally, before.snapshot());
  const random = createRandom(1);
  const moments = new Map([[run.tick, run.snapshot()]]);
  while (run.tick < 750) {
    run.step({
      held: run.tick % 90 < 40 ? ['left'] : [],
      pressed: random.chance(0.05) ? ['right'] : [],
    });
    moments.set(run.tick, run.snapshot());
  }
  return { replay: run.replay(), moments };
}

test('any series of seeks and steps shows exactly the moments that were played', () => {
  const { replay, moments } = record();
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 800 }), { maxLength: 8 }), (ticks) => {
      const playback = createPlayback(tally, replay);
      for (const tick of ticks) {
        const reached = Math.min(Math.max(tick, 50), 750);
        playback.seek(tick);
        expect(playback.run.snapshot()).toEqual(moments.get(reached));
        playback.step();
        expect(playback.run.snapshot()).toEqual(moments.get(Math.min(reached + 1, 750)));
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a step back re-simulates from a nearby snapshot, not from the start', () => {
  let steps = 0;
  const playback = createPlayback(
    { ...tally, step: (...given) => (steps++, tally.step(...given)) },
    record().replay,
  );
  playback.seek(750);
  steps = 0;
  playback.seek(748);
  expect([playback.run.tick, steps < 120]).toEqual([748, true]);
});

test('a seek that runs out of time stops short, and the next goes on from there', () => {
  const { replay, moments } = record();
  const playback = createPlayback(tally, replay);
  const reached = [];
  while (!playback.seek(750, () => true)) reached.push(playback.run.tick);
  expect(reached).toEqual([305, 560]);
  expect(playback.run.snapshot()).toEqual(moments.get(750));
});

test('the commands of each step take another run the same way', () => {
  const { replay, moments } = record();
  const playback = createPlayback(tally, replay);
  const copy = playback.branch();
  while (copy.tick < 750) {
    playback.step();
    copy.step(playback.commands);
  }
  expect(copy.snapshot()).toEqual(moments.get(750));
});
