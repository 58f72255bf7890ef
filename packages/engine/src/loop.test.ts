import { expect, test } from 'vitest';
import { createLoop } from './index.js';

function startLoop(onStep?: () => void) {
  const waiting = new Map<number, (nowMs: number) => void>();
  const seen = { ticks: 0, seconds: 0, alpha: 0 };
  let handles = 0;
  let nowMs = 5000;
  const loop = createLoop({
    clock: {
      requestAnimationFrame(callback) {
        waiting.set(++handles, callback);
        return handles;
      },
      cancelAnimationFrame: (handle) => void waiting.delete(handle),
    },
    step() {
      seen.ticks++;
      onStep?.();
    },
    draw(alpha, elapsedSeconds) {
      seen.alpha = alpha;
      seen.seconds += elapsedSeconds;
    },
  });
  /** Shows a frame after a gap, and returns how many ticks it ran. */
  function frame(gapMs: number) {
    const before = seen.ticks;
    const callbacks = [...waiting.values()];
    waiting.clear();
    nowMs += gapMs;
    for (const callback of callbacks) callback(nowMs);
    return seen.ticks - before;
  }
  loop.start();
  frame(0);
  return { loop, frame, seen, waiting };
}

test.each([30, 60, 120, 144, 240])(
  'at %i Hz there are 60 ticks a second, drawn evenly',
  (hertz) => {
    const { frame, seen } = startLoop();
    for (let count = 0; count < hertz * 60; count++) {
      const shown = seen.ticks + seen.alpha;
      frame(1000 / hertz);
      expect(seen.ticks + seen.alpha - shown).toBeCloseTo(60 / hertz, 6);
      expect(seen.alpha >= 0 && seen.alpha < 1).toBe(true);
    }
    expect(seen.ticks).toBe(3600);
    expect(seen.seconds).toBeCloseTo(60, 6);
  },
);

test('a jittery 60 Hz display gets one tick in every frame', () => {
  const { frame } = startLoop();
  const ticks = Array.from({ length: 600 }, (_, count) => frame([15, 19, 16][count % 3]!));
  expect(new Set(ticks)).toEqual(new Set([1]));
});

test('a long frame catches up five ticks, a stall one, and neither leaves a debt', () => {
  const { frame } = startLoop();
  expect([200, 17, 60_000, 17].map(frame)).toEqual([5, 1, 1, 1]);
});

test('a clock that steps back takes no time', () => {
  const { frame, seen } = startLoop();
  expect([frame(-100), seen.alpha, frame(17)]).toEqual([0, 0.5, 1]);
});

test.each([0, 0.5, 2])('speed %d scales game time', (speed) => {
  const { loop, frame, seen } = startLoop();
  loop.speed = speed;
  for (let count = 0; count < 60; count++) frame(1000 / 60);
  expect(seen.ticks).toBe(60 * speed);
});

test('a stopped loop asks for no frames, and makes up no time when it starts again', () => {
  const { loop, frame, waiting } = startLoop();
  loop.start();
  expect(waiting.size).toBe(1);
  loop.stop();
  expect(waiting.size).toBe(0);
  loop.start();
  expect([100, 17].map(frame)).toEqual([0, 1]);
});

test('a step that stops the loop is the last of its frame', () => {
  const { loop, frame, waiting } = startLoop(() => loop.stop());
  expect([frame(70), waiting.size]).toEqual([1, 0]);
});
