import { IDLE, type Command } from '@lilypad-arcade/engine';
import {
  actionOf,
  createInput,
  isGameKey,
  type Bindings,
  type Input,
  type KeyboardLayout,
} from '@lilypad-arcade/input';
import type { Settings } from '@lilypad-arcade/storage';
import {
  bindingsOf,
  FULLSCREEN,
  PAUSE,
  PROCEED_KEYS,
  REWIND,
  type ControlTables,
} from '../bindings.js';
import { Controller } from './controller.js';

/** What a player plays with. A mouse goes with the keyboard. */
export type Device = 'keyboard' | 'touch' | 'gamepad';

/** Takes the cabinet's own keys, and turns the rest into the game's commands. */
export class ControlsController extends Controller {
  input: Input | undefined;
  layout: KeyboardLayout | undefined;
  /** What the player used last, which is what hints speak of. */
  device: Device = 'keyboard';
  /** The key whose repeats are still arriving from before the phase changed. */
  #staleKey: string | undefined;
  #latestKey: string | undefined;

  #made: { from: Settings; bindings: Bindings & ControlTables } | undefined;

  get bindings(): Bindings & ControlTables {
    const { game, settings } = this.machine;
    if (this.#made?.from !== settings.values) {
      this.#made = { from: settings.values, bindings: bindingsOf(game, settings.values) };
    }
    return this.#made.bindings;
  }

  protected override connect(signal: AbortSignal): void {
    const { host, picture } = this.machine;
    if (matchMedia('(pointer: coarse)').matches) this.device = 'touch';
    // Not on pointerdown: new hints move the buttons, and the press would miss.
    host.addEventListener(
      'click',
      ({ pointerType }) => pointerType && this.use(pointerType === 'mouse' ? 'keyboard' : 'touch'),
      { signal },
    );
    // Added first, so that the input sees which presses the cabinet has taken.
    host.addEventListener('keydown', (event) => this.#takeKey(event), { signal });
    const input = createInput({
      target: host,
      bindings: this.bindings,
      toWorld: (clientX, clientY) => picture.toWorld(clientX, clientY),
    });
    input.enabled = false;
    this.input = input;
    signal.addEventListener('abort', () => input.dispose());
  }

  hostUpdate(): void {
    if (this.input) this.input.bindings = this.bindings;
  }

  override phaseEntered(): void {
    if (!this.input) return;
    this.input.enabled = this.machine.play.phase === 'playing';
    this.#staleKey = this.#latestKey;
    // Presses from before a pause or an ending must not act after it.
    this.input.poll();
  }

  poll(): Command {
    return this.input?.poll() ?? IDLE;
  }

  use(device: Device): void {
    if (device === this.device) return;
    this.device = device;
    this.machine.host.requestUpdate();
  }

  /** What one of the cabinet's own actions does. A game's action gives nothing. */
  cabinetAction(action: string | undefined): (() => void) | undefined {
    const { play, fullscreen, focus, extras } = this.machine;
    if (action === REWIND) return () => extras?.rewind.begin();
    if (action === FULLSCREEN) return () => fullscreen.toggle();
    if (action !== PAUSE) return undefined;
    return focus.handBack(() => (play.phase === 'playing' ? play.pause() : play.resume()));
  }

  #takeKey(event: KeyboardEvent): void {
    if (!event.repeat) this.#staleKey = undefined;
    this.#latestKey = event.code;
    // A key still held from play must not type itself into the name.
    if (event.code === this.#staleKey && event.code !== 'Tab') event.preventDefault();
    if (!isGameKey(event)) return;
    this.use('keyboard');

    const act = this.#actionFor(event.code);
    if (!act) return;
    event.preventDefault();
    if (!event.repeat) act();
  }

  #actionFor(code: string): (() => void) | undefined {
    const { play, fullscreen, focus, extras } = this.machine;
    const replayAction = extras?.replay.actionFor(code);
    if (replayAction) return replayAction;
    const action = actionOf(this.bindings.keys, code);
    if (play.deaf && action !== REWIND)
      return code === 'Tab' || /^F\d/.test(code) ? undefined : () => {};
    if (code === 'Escape') return () => (fullscreen.filling ? fullscreen.leave() : play.pause());
    if (play.phase !== 'playing' && PROCEED_KEYS.includes(code))
      return focus.handBack(() => play.proceed());
    return this.cabinetAction(action);
  }
}
