import { actionOf, buttonLabel, PAD, standardGamepads, watchGamepads } from '@lilypad-arcade/input';
import type { RunManager } from '@lilypad-arcade/runs';
import type { Settings } from '@lilypad-arcade/storage';
import type { LitElement } from 'lit';
import { whileConnected } from '../host/connection.js';
import { REWIND } from './bindings.js';
import type { Controls } from './controls.js';
import type { InputLock } from './input-lock.js';
import { intentOf, type Intent } from './intents.js';
import { navigateByGamepad } from './navigation.js';

interface GamepadSetup {
  runs: RunManager;
  settings: { readonly values: Settings };
  controls: Controls;
  lock: InputLock;
  send: (intent: Intent) => void;
  onPress: () => void;
  /** Is offered each press first, and says whether it has taken it. */
  claim: (button: number, pad: Gamepad) => boolean;
}

/** Lets a gamepad play the focused game, and work its panels. */
export function takeGamepads(host: LitElement, setup: GamepadSetup): void {
  const { runs, settings, controls, lock, send, onPress, claim } = setup;
  controls.buttonLabel = buttonLabel;
  // Not `:focus-within`, which stops at a modal dialog.
  const isFocused = (): boolean =>
    host.contains((host.getRootNode() as Document | ShadowRoot).activeElement);
  const navigate = (button: number): boolean =>
    runs.phase !== 'playing' && !lock.locked && navigateByGamepad(host, button, '.primary');
  // A browser shows a page no pad until one of its buttons has been pressed.
  const noticePads = (): unknown => standardGamepads().length > 0 && controls.use('gamepad');
  /** A direction that was held in play, or as it ended, does not go on to move the focus. */
  let repeatable: number | undefined;

  function press(button: number, pad: Gamepad): void {
    if (!isFocused()) return;
    controls.use('gamepad');
    onPress();
    if (claim(button, pad)) return;
    const action = actionOf(controls.bindings.buttons, button);
    const intent = intentOf(action);
    repeatable = runs.phase === 'playing' || lock.locked ? undefined : button;
    if (lock.blocks(intent) || navigate(button)) return;

    if (runs.phase !== 'playing' && button === PAD.b) send('back');
    else if (['ready', 'over'].includes(runs.phase) && button === PAD.start) send('proceed');
    else if (intent) send(intent);
    else if (action) controls.input?.press(`button ${button}`, action);
  }

  whileConnected(host, (signal) => {
    noticePads();
    addEventListener('gamepadconnected', noticePads, { signal });
    watchGamepads(
      {
        deadZone: () => settings.values.deadZone / 100,
        pressed: press,
        repeated: (button) => button === repeatable && isFocused() && navigate(button),
        released(button) {
          controls.input?.release(`button ${button}`);
          if (actionOf(controls.bindings.buttons, button) === REWIND) runs.stopRewind();
        },
        tilted: (stick) => controls.input?.tilt(isFocused() ? stick : undefined),
        unplugged() {
          if (controls.device !== 'gamepad') return;
          runs.pause();
          if (standardGamepads().length === 0) controls.use('keyboard');
        },
      },
      signal,
    );
  });
}
