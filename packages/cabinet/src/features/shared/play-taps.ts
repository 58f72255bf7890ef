import type { RunManager } from '@lilypad-arcade/runs';
import type { LitElement } from 'lit';
import { whileConnected } from '../../host/connection.js';

/** A tap this soon after the end was meant for the game. */
const ENDING_MS = 1000;
/** Nobody who goes on tapping with shorter gaps than this has read the panel. */
const READING_MS = 1500;

/** Makes the function that says whether a click only carries on the taps of play, however slow. */
export function watchPlayTaps(host: LitElement, runs: RunManager): (click: MouseEvent) => boolean {
  let untilMs = 0;
  let carriesOn = false;

  function press(): void {
    const nowMs = performance.now();
    carriesOn = runs.phase === 'playing' || nowMs < untilMs;
    if (carriesOn) untilMs = nowMs + READING_MS;
  }

  runs.subscribe(({ type }) => {
    if (type === 'over') untilMs = Math.max(untilMs, performance.now() + ENDING_MS);
  });
  whileConnected(host, (signal) =>
    host.addEventListener('pointerdown', press, { signal, capture: true }),
  );
  // A key or a gamepad clicks with no count.
  return ({ detail }) => detail > 0 && carriesOn;
}
