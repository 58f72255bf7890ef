import { SEATS, VERSUS_MODE, type Seat } from '@lilypad-arcade/engine';
import { actionOf, isGameKey, PAD } from '@lilypad-arcade/input';
import type { Effect } from '@lilypad-arcade/sound';
import { whileConnected } from '../../host/connection.js';
import type { CabinetHost } from '../../host/properties.js';
import { keysOfSeat } from '../../input/seat-keys.js';
import type { Seating } from './seating.js';
import type { VersusSetup } from './setup.js';

const blip = (...pitches: string[]): Effect =>
  pitches.map((pitch, index) => ({
    wave: 'triangle',
    pitch,
    seconds: 0.1,
    delaySeconds: index * 0.07,
  }));
const JOIN = blip('G5', 'D6');
const LEAVE = blip('D5', 'G4');

/** Gives seats to the keys, pads and pointers that ask for them, on the start and pause screens. */
export class Joining {
  readonly #host: CabinetHost;
  readonly #setup: VersusSetup;
  readonly #seating: Seating;
  #pressedWith: 'mouse' | 'touch' | undefined;

  constructor(host: CabinetHost, setup: VersusSetup, seating: Seating) {
    this.#host = host;
    this.#setup = setup;
    this.#seating = seating;
    whileConnected(host, (signal) => {
      host.addEventListener('keydown', (event) => this.#pressKey(event), { signal, capture: true });
      // Some versions of iOS call a tap's click a mouse, so only the press is believed.
      host.addEventListener(
        'pointerdown',
        ({ pointerType }) => (this.#pressedWith = pointerType === 'mouse' ? 'mouse' : 'touch'),
        { signal },
      );
      // A click on what is chosen already must give the keys back too.
      host.addEventListener('click', () => this.isOpen && host.requestUpdate(), { signal });
      addEventListener(
        'gamepadconnected',
        ({ gamepad }) => {
          if (gamepad.mapping === 'standard') seating.reconnect(gamepad);
          host.requestUpdate();
        },
        { signal },
      );
      addEventListener('gamepaddisconnected', () => host.requestUpdate(), { signal });
    });
  }

  /** Whether the seats are on show. */
  get isOpen(): boolean {
    const { runs, renderer } = this.#setup;
    const isWaiting = runs.phase === 'ready' || runs.phase === 'paused';
    return isWaiting && runs.mode === VERSUS_MODE && !runs.error && renderer.showsRealRun;
  }

  /** Any button but the D-pad joins. On the start screen, B leaves. */
  pressButton(button: number, pad: Gamepad): boolean {
    if (!this.isOpen || this.#host.renderRoot.querySelector('dialog')) return false;
    if (button !== PAD.b) return button < PAD.up && this.#answer(this.#seating.joinByPad(pad));
    const seat = this.#setup.runs.phase === 'ready' ? this.#seating.seatOfPad(pad) : undefined;
    if (seat !== undefined) this.leave(seat);
    return seat !== undefined;
  }

  /** Seats what was last pressed with. Where a key has worked the button, `touches` decides. */
  joinByPointer(seat: Seat, touches: boolean): void {
    const device = this.#pressedWith ?? (touches ? 'touch' : 'mouse');
    this.#answer(this.#seating.joinByPointer(device, seat));
  }

  leave(seat: Seat): void {
    this.#seating.leave(seat);
    this.#answer(true, LEAVE);
  }

  #pressKey(event: KeyboardEvent): void {
    if (!this.isOpen || !isGameKey(event)) return;
    const { game, settings } = this.#setup;
    const { code, repeat } = event;
    const half = SEATS.find((seat) => actionOf(keysOfSeat(game, settings.values, seat).keys, code));
    const worksChoice =
      code.startsWith('Arrow') && this.#host.shadowRoot?.activeElement?.matches('[type=radio]');
    if (half === undefined || worksChoice) return;
    if (!repeat && this.#answer(this.#seating.joinByKeys(half))) event.preventDefault();
  }

  #answer(changed: boolean, sound = JOIN): boolean {
    if (!changed) return false;
    this.#setup.play(sound);
    // Space or A now plays.
    this.#host.focus({ preventScroll: true });
    this.#host.requestUpdate();
    return true;
  }
}
