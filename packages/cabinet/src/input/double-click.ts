import type { RunManager } from '@lilypad-arcade/runs';
import type { LitElement } from 'lit';
import { whileConnected } from '../host/connection.js';

const DOUBLE_CLICK_MS = 500;
/** A finger's two taps may lie this far apart, in CSS pixels. */
const DOUBLE_CLICK_PIXELS = 32;

/** Notes a press. Returns what tells whether a later one is in the same place, within `ms`. */
export function repeatsOf(first: MouseEvent, ms: number): (press: MouseEvent) => boolean {
  const { clientX: x, clientY: y } = first;
  const untilMs = performance.now() + ms;
  return ({ clientX, clientY }) =>
    performance.now() < untilMs && Math.hypot(clientX - x, clientY - y) < DOUBLE_CLICK_PIXELS;
}

/** Keeps the second half of a double click from whatever the first half has put in its place. */
export function ignoreSecondClicks(host: LitElement, runs: RunManager): void {
  let firstLabel: string | null | undefined;
  let repeatsPanelClick: ((press: MouseEvent) => boolean) | undefined;

  function click(event: MouseEvent): void {
    const label = (event.composedPath()[0] as Node).textContent;
    if (event.detail > 1 && label !== firstLabel) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === 'click') {
      firstLabel = label;
      repeatsPanelClick = runs.phase === 'playing' ? undefined : repeatsOf(event, DOUBLE_CLICK_MS);
    }
  }

  // The game takes pointer events, which carry no count of clicks.
  function pointerDown(event: PointerEvent): void {
    if (runs.phase === 'playing' && repeatsPanelClick?.(event)) event.stopPropagation();
  }

  whileConnected(host, (signal) => {
    const options = { signal, capture: true };
    host.addEventListener('mousedown', click, options);
    host.addEventListener('click', click, options);
    host.addEventListener('pointerdown', pointerDown, options);
  });
}
