import { actionOf, isGameKey } from '@lilypad-arcade/input';
import type { RunManager } from '@lilypad-arcade/runs';
import type { LitElement } from 'lit';
import { whileConnected } from '../host/connection.js';
import { PROCEED_KEYS, REWIND } from './bindings.js';
import type { Controls } from './controls.js';
import type { InputLock } from './input-lock.js';
import { intentOf, type Intent } from './intents.js';

interface KeysSetup {
  runs: RunManager;
  controls: Pick<Controls, 'bindings' | 'input' | 'use'>;
  lock: Pick<InputLock, 'blocks'>;
  send: (intent: Intent) => void;
}

const BROWSER_KEY = /^(Tab|F\d+)$/;
/** Fields of a panel that take no text. Arrows work them, and Space and Enter stay the cabinet's. */
const CHOOSERS = '.panel :is(select, [type=range], [readonly])';

/** Turns the cabinet's own keys into intents, and cancels keys that were meant for an earlier phase. */
export function takeKeys(host: LitElement, { runs, controls, lock, send }: KeysSetup): void {
  /** The last key to go down, and when. Only that one repeats. */
  let latest: { code: string; phase: string } | undefined;

  function intentOfKey(code: string): Intent | undefined {
    if (code === 'Escape') return 'escape';
    if (runs.phase !== 'playing' && PROCEED_KEYS.includes(code)) return 'proceed';
    return intentOf(actionOf(controls.bindings.keys, code));
  }

  /** Tab reaches the display's buttons in play, but a key of play takes focus back, and presses none. */
  function takeBack(event: KeyboardEvent): void {
    const action = actionOf(controls.bindings.keys, event.code);
    if (!action && event.code !== 'Space') return;
    host.focus({ preventScroll: true });
    if (!PROCEED_KEYS.includes(event.code)) return;
    event.preventDefault();
    if (action) controls.input?.press(event.code, action);
  }

  function press(event: KeyboardEvent): void {
    const { code, repeat } = event;
    if (BROWSER_KEY.test(code)) return;
    // A key still held from before must not type, scroll or press anything. Nor does Enter press twice.
    const isStale = latest?.code !== code || latest.phase !== runs.phase;
    if (repeat && (isStale || event.key === 'Enter')) event.preventDefault();
    if (!repeat) latest = { code, phase: runs.phase };
    const focused = host.shadowRoot?.activeElement;
    if (focused && runs.phase === 'playing') takeBack(event);
    const passes =
      focused?.matches(CHOOSERS) && PROCEED_KEYS.includes(code) && !event.defaultPrevented;
    if (!passes && !isGameKey(event)) return;
    controls.use('keyboard');

    const intent = intentOfKey(code);
    const blocked = !repeat && lock.blocks(intent);
    // Firefox starts a search of the page with "/" or, if so set, with any character.
    const isStray = event.key.length === 1 && !actionOf(controls.bindings.keys, code);
    if (isStray && runs.phase === 'playing') event.preventDefault();
    if (!intent && !blocked) return;
    event.preventDefault();
    latest = undefined;
    if (intent && !blocked && !repeat) send(intent);
  }

  whileConnected(host, (signal) => {
    // Captured, so that the game's input sees which presses the cabinet has taken.
    host.addEventListener('keydown', press, { signal, capture: true });
    host.addEventListener(
      'keyup',
      ({ code }) => actionOf(controls.bindings.keys, code) === REWIND && runs.stopRewind(),
      { signal },
    );
  });
}
