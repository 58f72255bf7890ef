import { actionOf, buttonLabel, PAD, standardGamepads, watchGamepads } from '@lilypad-arcade/input';
import { REWIND } from '../bindings.js';
import { navigateByGamepad } from '../menus/navigation.js';
import { ExtraController } from './extra-controller.js';

/** Lets a gamepad play the focused game, and work its panels. */
export class GamepadController extends ExtraController {
  protected override connect(signal: AbortSignal): void {
    const { controls, settings, play } = this.machine;
    // A browser shows a page no pad until one of its buttons has been pressed.
    if (standardGamepads().length > 0) controls.use('gamepad');
    addEventListener(
      'gamepadconnected',
      () => standardGamepads().length > 0 && controls.use('gamepad'),
      { signal },
    );
    watchGamepads(
      {
        deadZone: () => settings.values.deadZone / 100,
        pressed: (button) => this.#press(button),
        repeated: (button) => this.#focused && play.phase !== 'playing' && this.#navigate(button),
        released: (button) => {
          controls.input?.release(`button ${button}`);
          if (actionOf(controls.bindings.buttons, button) === REWIND) this.extras.rewind.end();
        },
        tilted: (stick) => controls.input?.tilt(this.#focused ? stick : undefined),
        unplugged() {
          if (controls.device !== 'gamepad') return;
          play.pause();
          if (standardGamepads().length === 0) controls.use('keyboard');
        },
      },
      signal,
    );
  }

  labelsOf(action: string): string[] {
    return this.machine.controls.bindings.buttons[action]?.map(buttonLabel) ?? [];
  }

  get #focused(): boolean {
    // Not `:focus-within`, which stops at a modal dialog.
    const { host } = this.machine;
    return host.contains((host.getRootNode() as Document | ShadowRoot).activeElement);
  }

  #press(button: number): void {
    const { controls, play, focus } = this.machine;
    if (!this.#focused) return;
    controls.use('gamepad');
    this.extras.sound.unlock();
    const action = actionOf(controls.bindings.buttons, button);
    if ((play.deaf && action !== REWIND) || (play.phase !== 'playing' && this.#navigate(button)))
      return;

    const { replay } = this.extras;
    const cabinetAction = controls.cabinetAction(action);
    if (play.phase === 'playing') {
      if (cabinetAction) cabinetAction();
      else if (action) controls.input?.press(`button ${button}`, action);
    } else if (replay.playback) {
      if (button === PAD.b) replay.close();
      else if (button === PAD.start) replay.toggle();
    } else if (button === PAD.start && play.phase !== 'paused') {
      focus.handBack(() => play.proceed())();
    } else if (button === PAD.b) {
      focus.handBack(() => (play.phase === 'paused' ? play.resume() : play.exit()))();
    } else {
      cabinetAction?.();
    }
  }

  #navigate(button: number): boolean {
    return !this.machine.play.deaf && navigateByGamepad(this.machine.host, button, '.primary');
  }
}
