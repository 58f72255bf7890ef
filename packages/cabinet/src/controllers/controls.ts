import { IDLE, type Command } from '@lilypad-arcade/engine';
import type { Point } from '@lilypad-arcade/geometry';
import {
  createInput,
  isGameKey,
  readKeyboardLayout,
  type Input,
  type KeyboardLayout,
} from '@lilypad-arcade/input';
import { Controller } from './controller.js';

const PROCEED_KEYS = ['Space', 'Enter', 'NumpadEnter'];

/** Takes the cabinet's own keys, and turns the rest into the game's commands. */
export class ControlsController extends Controller {
  layout: KeyboardLayout | undefined;
  /** What the player used last, which is what hints speak of. */
  device: 'keyboard' | 'touch' = 'keyboard';
  #input: Input | undefined;
  /** The key whose repeats are still arriving from before the phase changed. */
  #staleKey: string | undefined;
  #latestKey: string | undefined;

  get pointer(): Point | undefined {
    return this.#input?.pointer;
  }

  protected override connect(signal: AbortSignal): void {
    const { host, game, picture } = this.machine;
    if (matchMedia('(pointer: coarse)').matches) this.device = 'touch';
    // Not on pointerdown: new hints move the buttons, and the press would miss.
    host.addEventListener('click', (event) => event.pointerType === 'touch' && this.#use('touch'), {
      signal,
    });
    // Added first, so that the input sees which presses the cabinet has taken.
    host.addEventListener('keydown', (event) => this.#takeKey(event), { signal });
    const input = createInput({
      target: host,
      bindings: game.bindings,
      toWorld: (clientX, clientY) => picture.toWorld(clientX, clientY),
    });
    input.enabled = false;
    this.#input = input;
    signal.addEventListener('abort', () => input.dispose());

    void readKeyboardLayout().then((layout) => {
      this.layout = layout;
      host.requestUpdate();
    });
  }

  poll(): Command {
    return this.#input?.poll() ?? IDLE;
  }

  override phaseEntered(): void {
    if (!this.#input) return;
    this.#input.enabled = this.machine.play.phase === 'playing';
    this.#staleKey = this.#latestKey;
    // Presses from before a pause or an ending must not act after it.
    this.#input.poll();
  }

  #use(device: typeof this.device): void {
    if (device === this.device) return;
    this.device = device;
    this.machine.host.requestUpdate();
  }

  #takeKey(event: KeyboardEvent): void {
    if (!event.repeat) this.#staleKey = undefined;
    this.#latestKey = event.code;
    // A key still held from play must not type itself into the name.
    if (event.code === this.#staleKey && event.code !== 'Tab') event.preventDefault();
    if (!isGameKey(event)) return;
    this.#use('keyboard');

    const act = this.#actionFor(event.code);
    if (!act) return;
    event.preventDefault();
    if (!event.repeat) act();
  }

  #actionFor(code: string): (() => void) | undefined {
    const { play, fullscreen, focus } = this.machine;
    const playing = play.phase === 'playing';
    if (play.deaf) return code === 'Tab' || /^F\d/.test(code) ? undefined : () => {};
    if (code === 'KeyF') return () => fullscreen.toggle();
    if (code === 'Escape' && fullscreen.filling) return () => fullscreen.leave();
    if (playing) return code === 'KeyP' || code === 'Escape' ? () => play.pause() : undefined;
    if (PROCEED_KEYS.includes(code) || (code === 'KeyP' && play.phase === 'paused')) {
      return focus.handBack(() => play.proceed());
    }
    return undefined;
  }
}
