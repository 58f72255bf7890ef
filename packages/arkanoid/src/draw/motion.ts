import { mix, type Frame } from '@lilypad-arcade/cabinet/drawing';
import { clamp, type Point } from '@lilypad-arcade/geometry';
import type { Moving } from '../rules/state.js';

/** Where something is in this frame, between two ticks. */
export function shownAt({ previous, x, y }: Moving & Point, { alpha }: Frame): [number, number] {
  return [mix(previous.x, x, alpha), mix(previous.y, y, alpha)];
}

/** A decorative swing between -1 and 1, at `rate` radians a second. Reduced motion stills it. */
export function sway({ seconds, reducedMotion }: Frame, rate: number, phase = 0): number {
  return Math.sin((reducedMotion ? 0 : seconds * rate) + phase);
}

/** Eases from 0 to 1 as `value` goes from `start` to `end`. */
export function ease(value: number, start: number, end: number): number {
  const part = clamp((value - start) / (end - start), 0, 1);
  return part * part * (3 - 2 * part);
}
