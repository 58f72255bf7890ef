import { TICKS_PER_SECOND } from './rules.js';

/** Where frames come from: `window` in a browser, or a clock that a test steps by hand. */
export interface Clock {
  requestAnimationFrame(callback: (nowMs: number) => void): number;
  cancelAnimationFrame(handle: number): void;
}

/** What a loop drives. */
export interface LoopSetup {
  /** In a page, `window`. */
  clock: Clock;
  /** Called 60 times a second, whatever the display's rate. */
  step: () => void;
  /**
   * Called once a frame. `alpha`, from 0 to 1, says how far the frame is from the previous tick to
   * the latest; `elapsedSeconds` is the game time since the last frame.
   */
  draw: (alpha: number, elapsedSeconds: number) => void;
}

/** A fixed-step loop. A stopped loop requests no frames. */
export interface Loop {
  /** Game seconds per real second. The default is 1. */
  speed: number;
  start(): void;
  stop(): void;
}

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** Slower frames slow the game down, so that a slow device never spirals. */
const MAX_TICKS_PER_FRAME = 5;
/** After a gap this long the player saw nothing, so none of it is made up. */
const STALL_MS = 250;

/** Makes a loop, stopped. */
export function createLoop({ clock, step, draw }: LoopSetup): Loop {
  let handle: number | undefined;
  let previousMs: number | undefined;
  let owedTicks = 0;

  function frame(nowMs: number): void {
    const thisFrame = (handle = clock.requestAnimationFrame(frame));
    const gapMs = Math.max(0, nowMs - (previousMs ?? nowMs));
    previousMs = nowMs;
    const ticks =
      gapMs > STALL_MS ? 1 : Math.min((gapMs * loop.speed) / TICK_MS, MAX_TICKS_PER_FRAME);
    owedTicks += ticks;
    while (owedTicks >= 1) {
      owedTicks--;
      step();
      if (handle !== thisFrame) return; // The step stopped the loop.
    }
    draw(owedTicks, ticks / TICKS_PER_SECOND);
  }

  const loop: Loop = {
    speed: 1,
    start() {
      if (handle !== undefined) return;
      previousMs = undefined;
      // Half a tick from the boundary, a 60 Hz display's jitter never makes 0 or 2 ticks a frame.
      owedTicks = 0.5;
      handle = clock.requestAnimationFrame(frame);
    },
    stop() {
      if (handle !== undefined) clock.cancelAnimationFrame(handle);
      handle = undefined;
    },
  };
  return loop;
}
