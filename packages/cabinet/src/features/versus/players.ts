import { IDLE, SEATS, VERSUS_MODE, type Command, type Seat } from '@lilypad-arcade/engine';
import { standardGamepads } from '@lilypad-arcade/input';
import { inMode } from '../../game-modes.js';
import type { CabinetHost } from '../../host/properties.js';
import type { Table } from '../../input/bindings.js';
import type { Seats } from '../../input/controls.js';
import { rumble } from '../../input/vibration.js';
import { computerAt } from './computer.js';
import { SeatInput } from './seat-input.js';
import type { Seating } from './seating.js';
import type { VersusSetup } from './setup.js';

/** Gives each tick of a match its two commands, from people or from the computer. */
export class Players implements Seats {
  readonly inputs: readonly SeatInput[];
  readonly #setup: VersusSetup;
  readonly #seating: Seating;
  readonly #computers: readonly ReturnType<typeof computerAt>[];

  constructor(host: CabinetHost, setup: VersusSetup, seating: Seating) {
    this.#setup = setup;
    this.#seating = seating;
    this.inputs = SEATS.map((seat) => new SeatInput(host, setup, seating, seat));
    this.#computers = SEATS.map((seat) => computerAt(setup.game, seat));

    let lives: number[] = [];
    setup.runs.subscribe(({ type }) => {
      const before = lives;
      lives = setup.runs.run?.status.players?.map((player) => player.lives) ?? [];
      if (type !== 'tick' || !setup.settings.values.vibration) return;
      for (const seat of SEATS) if ((lives[seat] ?? 0) < (before[seat] ?? 0)) this.#shake(seat);
    });
  }

  get keys(): Table<string> | undefined {
    const { game, runs } = this.#setup;
    if (runs.mode !== VERSUS_MODE || !this.#seating.hasJoined) return undefined;
    const tables = this.inputs.map(({ bindings }) => bindings.keys);
    return Object.fromEntries(
      game.rules.actions.map((action) => [action, tables.flatMap((keys) => keys[action] ?? [])]),
    );
  }

  /** Fills the seats that play cannot begin without. */
  settle(): void {
    const { game, controls } = this.#setup;
    if (inMode(game, VERSUS_MODE).createComputer) this.#seating.seatLonePlayer();
    else this.#seating.seatBoth(controls.device === 'touch' ? 'touch' : 'keys');
  }

  poll(own: Command): Command[] | undefined {
    const { runs } = this.#setup;
    const { holders, strength } = this.#seating.sitting;
    const { run } = runs;
    if (this.#seating.hasLostPad) runs.pause();
    if (!run || this.#seating.hasLostPad) return undefined;
    return runs.guard(() =>
      SEATS.map((seat) => {
        const heard = this.inputs[seat]?.input?.poll();
        const holder = holders[seat];
        if (!holder) return this.#computers[seat]?.(run, strength) ?? IDLE;
        return holder.device === 'all' ? own : (heard ?? IDLE);
      }),
    );
  }

  #shake(seat: Seat): void {
    const usesAnyPad =
      this.#seating.holders[seat]?.device === 'all' && this.#setup.controls.device === 'gamepad';
    for (const pad of standardGamepads()) {
      if (usesAnyPad || this.#seating.seatOfPad(pad) === seat) rumble(pad);
    }
  }
}
