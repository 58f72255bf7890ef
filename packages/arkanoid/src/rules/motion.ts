import type { Point } from '@lilypad-arcade/geometry';
import type { Moving } from './state.js';

/** A position for something that has not moved yet. */
export function startAt(x: number, y: number): Point & Moving {
  return { x, y, previous: { x, y } };
}

/** Makes a tick's move, and remembers where it began. */
export function moveBy(thing: Point & Moving, x: number, y: number): void {
  thing.previous.x = thing.x;
  thing.previous.y = thing.y;
  thing.x += x;
  thing.y += y;
}

/** The unit vector with this sideways part, going up for a negative `vertical` and else down. */
export function leaning(lean: number, vertical: number): Point {
  return { x: lean, y: (vertical < 0 ? -1 : 1) * Math.sqrt(1 - lean * lean) };
}

/** Swings from 0 to 1, to -1 and back in each period, like a sine but the same on every machine. */
export function wave(ticks: number, periodTicks: number): number {
  const phase = ((ticks / periodTicks) % 1) * 2;
  return 4 * (1 - phase) * (phase < 1 ? phase : 2 - phase);
}
