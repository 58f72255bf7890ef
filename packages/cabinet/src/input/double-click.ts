import type { RunManager } from '@lilypad-arcade/runs';
import type { LitElement } from 'lit';
import { whileConnected } from '../host/connection.js';

const DOUBLE_CLICK_MS = 500;
/** A finger's two taps may lie this far apart, in CSS pixels. */
const DOUBLE_CLICK_PIXELS = 32;

/** Keeps the second half of a double click from whatever the first half has put in its place. */
export function ignoreSecondClicks(host: LitElement, runs: RunManager): void {
  let first: { x: number; y: number; ms: number; label: unknown; inPlay: boolean } | undefined;

  function click(event: MouseEvent): void {
    const label = (event.composedPath()[0] as Node).textContent;
    if (event.detail > 1 && label !== first?.label) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === 'click') {
      const { clientX: x, clientY: y } = event;
      first = { x, y, ms: performance.now(), label, inPlay: runs.phase === 'playing' };
    }
  }

  // The game takes pointer events, which carry no count of clicks.
  function pointerDown(event: PointerEvent): void {
    if (runs.phase !== 'playing' || !first || first.inPlay) return;
    const pixels = Math.hypot(event.clientX - first.x, event.clientY - first.y);
    if (performance.now() - first.ms < DOUBLE_CLICK_MS && pixels < DOUBLE_CLICK_PIXELS) {
      event.stopPropagation();
    }
  }

  whileConnected(host, (signal) => {
    const options = { signal, capture: true };
    host.addEventListener('mousedown', click, options);
    host.addEventListener('click', click, options);
    host.addEventListener('pointerdown', pointerDown, options);
  });
}
