import { SEATS, type Seat } from '@lilypad-arcade/engine';
import type { SKILLS } from '@lilypad-arcade/engine/model-player';

/** A gamepad, as far as a browser tells one from another. */
export type PadName = Pick<Gamepad, 'index' | 'id'>;

/** What the person in a seat plays with. `all` is every control, for one who starts without joining. */
export type Holder =
  | { device: 'keys'; half: Seat }
  | { device: 'mouse' | 'touch' | 'all' }
  | ({ device: 'gamepad' } & PadName);

export type Strength = keyof typeof SKILLS;

/** All that lasts from one match to the next. It is plain JSON. */
export interface Sitting {
  /** An empty seat is the computer's. */
  holders: [Holder | null, Holder | null];
  strength: Strength;
  /** Matches won, by seat, since these opponents sat down. */
  tally: { opponents: string; wins: [number, number] };
}

const isSame = (first: PadName, second: PadName): boolean =>
  first.index === second.index && first.id === second.id;

/** Who sits where. */
export class Seating {
  readonly sitting: Sitting;
  readonly #pads: () => readonly PadName[];

  /** `pads` lists the gamepads that are connected. */
  constructor(pads: () => readonly PadName[], sitting?: Sitting) {
    this.#pads = pads;
    this.sitting = sitting ?? {
      holders: [null, null],
      strength: 'novice',
      tally: { opponents: '', wins: [0, 0] },
    };
  }

  get holders(): Readonly<Sitting['holders']> {
    return this.sitting.holders;
  }

  /** Whether anybody has joined with a device of their own. */
  get hasJoined(): boolean {
    return this.holders.some((holder) => holder && holder.device !== 'all');
  }

  /** Whether one player has every control, so that nobody can join. */
  get hasLonePlayer(): boolean {
    return this.holders[0]?.device === 'all';
  }

  /** Whether each player has a side of the touch screen. */
  get sharesScreen(): boolean {
    return this.holders.every((holder) => holder?.device === 'touch');
  }

  get hasLostPad(): boolean {
    return SEATS.some((seat) => this.isLost(seat));
  }

  /** The matches that each of the present opponents has won. */
  get wins(): readonly [number, number] {
    const { opponents, wins } = this.sitting.tally;
    return opponents === this.#opponents ? wins : [0, 0];
  }

  /** Whether a seat is the computer's, as it stands. With nobody seated, the first is a person's. */
  isComputer(seat: Seat): boolean {
    return !this.holders[seat] && (seat === 1 || this.hasJoined);
  }

  /** Whether the seat is that of a gamepad which is not connected. */
  isLost(seat: Seat): boolean {
    const holder = this.holders[seat];
    return holder?.device === 'gamepad' && !this.#pads().some((pad) => isSame(pad, holder));
  }

  seatOfPad(pad: PadName): Seat | undefined {
    return this.#find((holder) => holder.device === 'gamepad' && isSame(holder, pad));
  }

  /** Seats a half of the keyboard: in its own seat, or else in the other. Says whether it did. */
  joinByKeys(half: Seat): boolean {
    const isSeated = this.#find((holder) => holder.device === 'keys' && holder.half === half);
    return isSeated === undefined && this.#take({ device: 'keys', half }, half ? [1, 0] : SEATS);
  }

  /** Seats a gamepad: in the place of one that is lost, or else in the first empty seat. */
  joinByPad({ index, id }: PadName): boolean {
    const seats = [...SEATS.filter((seat) => this.isLost(seat)), ...SEATS];
    const pad = { index, id };
    return this.seatOfPad(pad) === undefined && this.#take({ device: 'gamepad', ...pad }, seats);
  }

  /** Seats a side of the touch screen, or the mouse. There is only one of those, so it moves over. */
  joinByPointer(device: 'mouse' | 'touch', seat: Seat): boolean {
    const former =
      device === 'mouse' ? this.#find((holder) => holder.device === device) : undefined;
    const joined = this.#take({ device }, [seat]);
    if (joined && former !== undefined) this.leave(former);
    return joined;
  }

  leave(seat: Seat): void {
    this.sitting.holders[seat] = null;
  }

  /** A gamepad that comes back may have another index. It gets the seat that one of its model has lost. */
  reconnect({ index, id }: PadName): void {
    if (this.seatOfPad({ index, id }) !== undefined) return;
    const seat = this.#find(
      (holder, each) => holder.device === 'gamepad' && holder.id === id && this.isLost(each),
    );
    if (seat !== undefined) this.sitting.holders[seat] = { device: 'gamepad', index, id };
  }

  /** For play to begin: with nobody seated, whoever began it has the first seat and every control. */
  seatLonePlayer(): void {
    if (this.holders.every((holder) => !holder)) this.sitting.holders[0] = { device: 'all' };
  }

  /** For play to begin in a game with no computer: empty seats get their side, or a half of the keyboard. */
  seatBoth(device: 'keys' | 'touch'): void {
    for (const seat of SEATS) {
      if (this.holders[seat]) continue;
      if (device === 'touch') this.joinByPointer(device, seat);
      else if (!this.joinByKeys(seat)) this.joinByKeys(seat ? 0 : 1);
    }
  }

  /** Counts a match. Other opponents, or a computer of another strength, start from nothing. */
  countWin(winner: number): void {
    const wins = SEATS.map((seat) => this.wins[seat] + Number(seat === winner));
    this.sitting.tally = { opponents: this.#opponents, wins: wins as [number, number] };
  }

  get #opponents(): string {
    return SEATS.map((seat) => (this.isComputer(seat) ? this.sitting.strength : 'person')).join();
  }

  #find(test: (holder: Holder, seat: Seat) => boolean): Seat | undefined {
    return SEATS.find((seat) => this.holders[seat] && test(this.holders[seat], seat));
  }

  #take(holder: Holder, seats: readonly Seat[]): boolean {
    if (this.hasLonePlayer) return false;
    const seat = seats.find((each) => !this.holders[each] || this.isLost(each));
    if (seat !== undefined) this.sitting.holders[seat] = holder;
    return seat !== undefined;
  }
}
