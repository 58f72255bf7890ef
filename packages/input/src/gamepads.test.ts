import { afterEach, expect, test, vi } from 'vitest';
import { watchGamepads } from './index.js';

afterEach(() => void vi.unstubAllGlobals());

const newPad = (mapping = 'standard') => ({
  mapping,
  connected: true,
  axes: [0, 0],
  buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
});

function watch(getGamepads: (() => unknown[]) | undefined, more = {}) {
  const window = new EventTarget();
  let pending: FrameRequestCallback | undefined;
  let nowMs = 0;
  vi.stubGlobal('navigator', { getGamepads });
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  vi.stubGlobal(
    'requestAnimationFrame',
    (callback: FrameRequestCallback) => ((pending = callback), 1),
  );
  vi.stubGlobal('cancelAnimationFrame', () => (pending = undefined));
  const heard: string[] = [];
  const tilted = vi.fn();
  const watching = new AbortController();
  const note = (what: string) => (button: number) => heard.push(`${what} ${button}`);
  watchGamepads(
    {
      pressed: note('pressed'),
      released: note('released'),
      repeated: note('repeated'),
      tilted,
      ...more,
    },
    watching.signal,
  );
  return {
    heard,
    tilted,
    watching,
    polling: () => pending !== undefined,
    plugIn: () => window.dispatchEvent(new Event('gamepadconnected')),
    frame: (ms = 16) => {
      const callback = pending;
      pending = undefined;
      callback?.((nowMs += ms));
    },
  };
}

test('a button is pressed once, and released when its pad is unplugged', () => {
  const pad = newPad();
  const slots = [null, pad];
  const { heard, frame, polling } = watch(() => slots);
  pad.buttons[0].pressed = true;
  frame();
  frame(1000);
  slots[1] = null;
  frame();
  expect([heard, polling()]).toEqual([['pressed 0', 'released 0'], false]);
});

test('polling begins when a pad is plugged in, ignores what was down, and ends on abort', () => {
  const pad = newPad();
  const slots: unknown[] = [];
  const { heard, frame, polling, plugIn, watching } = watch(() => slots);
  expect(polling()).toBe(false);
  pad.buttons[0].pressed = true;
  slots.push(pad);
  plugIn();
  frame();
  expect([heard, polling()]).toEqual([[], true]);
  watching.abort();
  expect(polling()).toBe(false);
});

test('drift is no tilt, and a full push is 100', () => {
  const pad = newPad();
  const { heard, frame, tilted } = watch(() => [pad]);
  pad.axes = [0.12, -0.12];
  frame();
  expect([heard, tilted.mock.lastCall]).toEqual([[], [undefined]]);
  pad.axes = [-1, 0];
  frame();
  expect([heard, tilted.mock.lastCall]).toEqual([['pressed 14'], [{ x: -100, y: 0 }]]);
});

test('a stick that trembles at the threshold or on a diagonal presses once', () => {
  const pad = newPad();
  const { heard, frame } = watch(() => [pad]);
  for (const axes of [
    [0, -0.6],
    [0, -0.52],
    [0, -0.6],
    [0.7, -0.68],
    [0.68, -0.7],
    [0, 0],
  ]) {
    pad.axes = axes;
    frame();
  }
  expect(heard).toEqual(['pressed 12', 'released 12']);
});

test('a held direction repeats after a delay', () => {
  const pad = newPad();
  const { heard, frame } = watch(() => [pad]);
  pad.buttons[13].pressed = true;
  for (const ms of [16, 300, 100, 110]) frame(ms);
  expect(heard).toEqual(['pressed 13', 'repeated 13', 'repeated 13']);
});

test.each([
  ['a pad of unknown layout', () => [{ ...newPad(''), axes: [-1, -1] }]],
  ['a missing API', undefined],
  [
    'a forbidden API',
    () => {
      throw new DOMException('', 'SecurityError');
    },
  ],
])('%s gives no input', (_, getGamepads) => {
  const { heard, frame, plugIn, polling } = watch(getGamepads);
  plugIn();
  frame();
  expect([heard, polling()]).toEqual([[], false]);
});

test("a listener for one player's pad hears no other, and is told the pad", () => {
  const [other, own] = [newPad(), newPad()];
  const pressed = vi.fn();
  const { tilted, frame } = watch(() => [other, own], { accepts: (pad) => pad === own, pressed });
  other.axes = [1, 0];
  other.buttons[0].pressed = own.buttons[1].pressed = true;
  frame();
  expect([pressed.mock.calls, tilted.mock.calls]).toEqual([[[1, own]], [[undefined]]]);
});
