import type { RunEvent } from './events.js';

/**
 * Makes the function that sends an event to the listeners, each inside `guard`. An event caused by a
 * listener waits its turn, so that every listener hears the same order.
 */
export function createEmitter(
  listeners: Iterable<(event: RunEvent) => void>,
  guard: (work: () => void) => void,
): (event: RunEvent) => void {
  const queue: RunEvent[] = [];
  return (event) => {
    if (queue.push(event) > 1) return;
    for (const next of queue) {
      for (const listener of listeners) guard(() => listener(next));
    }
    queue.length = 0;
  };
}
