import { VERSUS_MODE, type Seat } from '@lilypad-arcade/engine';
import {
  actionOf,
  createInput,
  watchGamepads,
  type Bindings,
  type Input,
} from '@lilypad-arcade/input';
import { inMode } from '../../game-modes.js';
import { whileConnected } from '../../host/connection.js';
import type { CabinetHost } from '../../host/properties.js';
import { intentOf } from '../../input/intents.js';
import { keysOfSeat } from '../../input/seat-keys.js';
import type { Holder, Seating } from './seating.js';
import type { VersusSetup } from './setup.js';

/** Hears the one device of whoever has joined a seat. */
export class SeatInput {
  input: Input | undefined;
  /** For an on-screen pad. */
  readonly device = 'touch';
  readonly #host: CabinetHost;
  readonly #setup: VersusSetup;
  readonly #seating: Seating;
  readonly #seat: Seat;

  constructor(host: CabinetHost, setup: VersusSetup, seating: Seating, seat: Seat) {
    this.#host = host;
    this.#setup = setup;
    this.#seating = seating;
    this.#seat = seat;
    whileConnected(host, (signal) => this.#connect(signal));
    host.addController({ hostUpdate: () => this.input && (this.input.bindings = this.bindings) });
    setup.runs.subscribe(({ type }) => type === 'tick' || this.#followPhase());
  }

  get bindings(): Bindings {
    const { game, settings } = this.#setup;
    const holder = this.#holder;
    return {
      ...inMode(game, VERSUS_MODE).bindings,
      keys: holder?.device === 'keys' ? keysOfSeat(game, settings.values, holder.half).keys : {},
    };
  }

  get #holder(): Holder | null {
    return this.#setup.runs.mode === VERSUS_MODE ? this.#seating.holders[this.#seat] : null;
  }

  #followPhase(): void {
    const { runs } = this.#setup;
    const playing = runs.phase === 'playing' && runs.mode === VERSUS_MODE;
    if (!this.input || this.input.enabled === playing) return;
    this.input.enabled = playing;
    // Presses from before a pause or an ending must not act after it.
    this.input.poll();
  }

  #connect(signal: AbortSignal): void {
    const { renderer, settings, controls } = this.#setup;
    const input = createInput({
      target: this.#host,
      bindings: this.bindings,
      toWorld: (clientX, clientY) => renderer.toWorld(clientX, clientY),
      swipesInWorld: true,
      accepts: (event) => ('code' in event ? this.#hearsKey(event) : this.#hearsPointer(event)),
    });
    this.input = input;
    this.#followPhase();
    signal.addEventListener('abort', () => input.dispose());
    watchGamepads(
      {
        accepts: (pad) => this.#holder !== null && this.#seating.seatOfPad(pad) === this.#seat,
        deadZone: () => settings.values.deadZone / 100,
        pressed(button) {
          const action = actionOf(controls.bindings.buttons, button);
          if (action && !intentOf(action)) input.press(`button ${button}`, action);
        },
        released: (button) => input.release(`button ${button}`),
        tilted: (stick) => input.tilt(stick),
      },
      signal,
    );
  }

  /** A key that is nobody's is heard too, so that it does not scroll the page. */
  #hearsKey({ code }: KeyboardEvent): boolean {
    const seated = this.#setup.controls.seats?.keys;
    return Boolean(
      seated && (actionOf(this.input?.bindings.keys ?? {}, code) ?? !actionOf(seated, code)),
    );
  }

  #hearsPointer({ pointerType, clientX, clientY }: PointerEvent): boolean {
    if (this.#holder?.device !== (pointerType === 'mouse' ? 'mouse' : 'touch')) return false;
    if (!this.#seating.sharesScreen) return true;
    const { game, renderer } = this.#setup;
    const canvas = this.#host.renderRoot.querySelector('canvas');
    const { world, sides } = inMode(game, VERSUS_MODE);
    const { width = 0, height = 0 } =
      world === 'fill' ? { width: canvas?.clientWidth, height: canvas?.clientHeight } : world;
    const { x, y } = renderer.toWorld(clientX, clientY);
    return Number(sides === 'bottom-top' ? y < height / 2 : x > width / 2) === this.#seat;
  }
}
