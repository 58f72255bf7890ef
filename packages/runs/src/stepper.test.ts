import { IDLE, playRecord } from '@lilypad-arcade/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { climb, newManager, play } from './climb.fixture.js';
import { createRewinder, createStepper } from './index.js';

const SCORE = { held: [], pressed: ['score'] };

function debugging(...steps: (string | number)[]) {
  const { runs, events } = newManager({ debug: true });
  const stepper = createStepper(runs);
  runs.start();
  play(runs, ...steps);
  return { runs, events, stepper, now: () => [runs.run!.tick, runs.run!.status.score] };
}

test('steps back from game over, and forwards again to the same end', () => {
  const { runs, stepper, now } = debugging(300, 'score', 'die');
  const [end, record] = [runs.run!.snapshot(), runs.run!.record()];
  stepper.back();
  stepper.back();
  expect([runs.phase, now(), stepper.ticksAhead]).toEqual(['playing', [300, 0], 2]);
  for (let left = 3; left > 0; left--) stepper.forward();
  expect([runs.phase, runs.run!.snapshot(), runs.run!.record()]).toEqual(['over', end, record]);
});

test('steps through rules whose methods are inherited, as those of a class are', () => {
  const { runs } = newManager({ debug: true }, Object.create(climb));
  const stepper = createStepper(runs);
  runs.start();
  play(runs, 'score', 'score');
  stepper.back();
  expect([runs.error, runs.run!.status.score]).toEqual([undefined, 10]);
  stepper.forward();
  expect(runs.run!.status.score).toBe(20);
});

test.each([
  { held: ['climb'] },
  { pressed: ['climb'] },
  { stick: { x: 5, y: 0 } },
  { pointer: { x: 1, y: 1 } },
])('the input %j takes the place of what lay ahead', (input) => {
  const { stepper, now } = debugging(5, 'score', 'score');
  stepper.back(2);
  stepper.forward({ ...IDLE, ...input });
  stepper.forward();
  expect([now(), stepper.ticksAhead]).toEqual([[7, 0], 0]);
});

test('playing on drops what lay ahead, and a pause does not', () => {
  const { runs, stepper, now } = debugging(5, 'score', 'score', 'score');
  stepper.back(3);
  runs.pause();
  stepper.forward();
  expect([now(), stepper.ticksAhead]).toEqual([[6, 10], 2]);
  play(runs, 1);
  stepper.forward();
  expect([now(), stepper.ticksAhead]).toEqual([[8, 10], 0]);
});

test('goes back no further than the start', () => {
  const { stepper, now } = debugging('score', 2);
  stepper.back(10);
  stepper.back();
  expect([now(), stepper.ticksAhead]).toEqual([[0, 0], 3]);
});

test('a recorded tick keeps the size of the world that it had', () => {
  const { runs, stepper } = debugging(2);
  runs.resize({ width: 30, height: 20 });
  play(runs, 2);
  const record = runs.run!.record();
  stepper.back(3);
  runs.resize({ width: 7, height: 7 });
  for (let left = 3; left > 0; left--) stepper.forward();
  expect([runs.run!.record(), runs.pendingSize]).toEqual([record, { width: 7, height: 7 }]);
});

test('a run that threw keeps a record that throws again', () => {
  const { runs, stepper } = debugging(5, 'throw');
  stepper.back();
  stepper.forward();
  expect(() => playRecord(climb, runs.run!.record()!)).toThrow('A bug in the game');
});

test.each([{ kind: 'normal' }, { kind: 'practice', level: 1 }] as const)(
  'leaves a $kind run alone',
  (request) => {
    const { runs } = newManager();
    const stepper = createStepper(runs);
    runs.select(request);
    runs.start();
    play(runs, 5);
    stepper.back(3);
    stepper.forward(SCORE);
    expect([runs.run!.tick, runs.run!.status.score]).toEqual([5, 0]);
  },
);

test('after any steps, rewinds and play, the record leads to the moment in hand', () => {
  const moves = fc.constantFrom('back', 'forward', 'try', 'play', 'rewind');
  fc.assert(
    fc.property(
      fc.array(fc.tuple(moves, fc.nat(250)), { size: 'medium', maxLength: 20 }),
      (script) => {
        const { runs, stepper } = debugging();
        const rewind = createRewinder(runs);
        for (const [move, ticks] of script) {
          if (move === 'back') stepper.back(ticks);
          if (move === 'forward') for (let left = ticks; left > 0; left--) stepper.forward();
          if (move === 'try') stepper.forward(SCORE);
          if (move === 'play') play(runs, 'score', ticks, 'score');
          if (move === 'rewind') {
            rewind();
            play(runs, ticks);
            runs.stopRewind();
          }
          expect(playRecord(climb, runs.run!.record()!).snapshot()).toEqual(runs.run!.snapshot());
        }
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});
