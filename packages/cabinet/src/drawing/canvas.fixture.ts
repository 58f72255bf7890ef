import { vi } from 'vitest';
import type { Frame } from './index.js';

/** A frame whose context only notes what is called on it. */
export function recordingFrame(changes: Partial<Frame> = {}) {
  vi.stubGlobal('Path2D', class {});
  const calls: [name: string, ...values: unknown[]][] = [];
  const context = new Proxy(
    {},
    {
      get:
        (_, name: string) =>
        (...values: unknown[]) => {
          calls.push([name, ...values]);
          // Every character is a square, as in Japanese.
          return name === 'measureText' ? { width: String(values[0]).length * 16 } : undefined;
        },
    },
  ) as CanvasRenderingContext2D;
  const frame: Frame = {
    context,
    world: { width: 400, height: 300 },
    alpha: 1,
    seconds: 0,
    elapsedSeconds: 0.1,
    pointer: undefined,
    reducedMotion: false,
    highContrast: false,
    stamp: (...values) => calls.push(['stamp', ...values]),
    still: (_, draw) => draw(frame),
    ...changes,
  };
  const named = (...names: string[]) =>
    calls.filter((call) => names.includes(call[0])).map((call) => call.slice(1));
  return { frame, context, named };
}
