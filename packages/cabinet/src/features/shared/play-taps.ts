import type { RunManager } from '@lilypad-arcade/runs';
import type { LitElement } from 'lit';
import { whileConnected } from '../../host/connection.js';

/** A tap this soon after the end was meant for the game. */
const ENDING_MS = 1000;
/** Nobody who goes on tapping with shorter gaps than this has read the panel. */
const READING_MS = 1500;
/** Whoever still taps this long after the end has seen it, and means the button. */
const MAX_CARRY_ON_MS = 4000;

/** Makes the function that says whether a click only carries on the taps of play. */
export function watchPlayTaps(host: LitElement, runs: RunManager): (click: MouseEvent) => boolean {
  let untilMs = 0;
  let endedMs = 0;
  let carriesOn = false;

  function press(): void {
    const nowMs = performance.now();
    carriesOn = runs.phase === 'playing' || nowMs < Math.min(untilMs, endedMs + MAX_CARRY_ON_MS);
    if (carriesOn) untilMs = nowMs + READING_MS;
  }

  runs.subscribe(({ type }) => {
    if (type !== 'over') return;
    endedMs = performance.now();
    untilMs = Math.max(untilMs, endedMs + ENDING_MS);
  });
  whileConnected(host, (signal) =>
    host.addEventListener('pointerdown', press, { signal, capture: true }),
  );
  // A key or a gamepad clicks with no count.
  return ({ detail }) => detail > 0 && carriesOn;
}
