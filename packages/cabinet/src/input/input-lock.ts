import type { RunManager } from '@lilypad-arcade/runs';
import type { LitElement } from 'lit';
import { whileConnected } from '../host/connection.js';
import type { Intent } from './intents.js';

/** The game-over panel is fully in view by then. */
const LOCK_MS = 1000;
/** Presses with shorter gaps than this are still those of play. */
const TAP_GAP_MS = 350;
/** Whoever taps Space or Enter on for this long means it. */
const MAX_LOCK_MS = 2500;

/** Hands go on after a run ends. This keeps input from the panel until they have stopped. */
export class InputLock {
  readonly #host: LitElement;
  #endedMs = 0;
  #timer: number | undefined;

  constructor(host: LitElement, runs: RunManager) {
    this.#host = host;
    runs.subscribe(({ type }) => {
      if (type === 'over') {
        this.#endedMs = performance.now();
        this.#lockFor(LOCK_MS);
      } else if (this.locked && runs.phase !== 'over') this.#unlock();
    });
    whileConnected(host, (signal) =>
      host.addEventListener('pointerdown', () => this.blocks(), { signal }),
    );
  }

  get locked(): boolean {
    return this.#timer !== undefined;
  }

  /** Notes a new press, and says whether to ignore it. Rewind and fullscreen work all the while. */
  blocks(intent?: Intent): boolean {
    if (!this.locked || intent === 'rewind' || intent === 'fullscreen') return false;
    const sinceEndMs = performance.now() - this.#endedMs;
    const untilMs = Math.max(LOCK_MS, sinceEndMs + TAP_GAP_MS);
    this.#lockFor((intent === 'proceed' ? Math.min(untilMs, MAX_LOCK_MS) : untilMs) - sinceEndMs);
    return true;
  }

  #lockFor(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#unlock(), ms);
  }

  #unlock(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#host.requestUpdate();
  }
}
