import { ArithmeticReader, ArithmeticWriter } from './arithmetic-coding.js';
import { CommandReader } from './command-reader.js';
import { CommandWriter } from './command-writer.js';
import type { Command } from './command.js';
import { hashText } from './hash-text.js';

// Each minute is packed by itself, as `COUNT.DIGITS.CHECK`, and `~` joins them. A minute that is
// over never changes, so saving, continuing and seeking cost the same however long the run is.

export const SEGMENT_TICKS = 3600;
export const SEPARATOR = '~';

/** Adds the check, which also covers how many ticks the segment lasts. */
export const seal = (body: string, ticks: number): string =>
  `${body}.${hashText(`${ticks}.${body}`).toString(36)}`;

/** Makes a function that gives each tick's commands in turn, from so many ticks in. */
export function readSegments<Action extends string>(
  actions: readonly Action[],
  segments: readonly string[],
  fromTick = 0,
): () => readonly Command<Action>[] {
  let tick = fromTick - (fromTick % SEGMENT_TICKS);
  let reader: CommandReader<Action>;
  const next = (): readonly Command<Action>[] => {
    if (tick % SEGMENT_TICKS === 0) {
      const [count = '', digits = ''] = segments[tick / SEGMENT_TICKS]?.split('.') ?? [];
      reader = new CommandReader(actions, new ArithmeticReader(digits, parseInt(count, 36)));
    }
    tick++;
    return reader.next();
  };
  while (tick < fromTick) next();
  return next;
}

/** A run's commands, packed as they come. */
export class CommandLog<Action extends string> {
  ticks: number;
  readonly #actions: readonly Action[];
  readonly #closed: string[];
  /** The minutes that are over, but that nobody has asked for yet. */
  readonly #unsealed: ArithmeticWriter[] = [];
  #numbers = new ArithmeticWriter();
  #writer: CommandWriter<Action>;

  /** It begins with the first `ticks` of these segments. */
  constructor(actions: readonly Action[], segments: readonly string[] = [], ticks = 0) {
    this.#actions = actions;
    this.#writer = new CommandWriter(actions, this.#numbers);
    this.#closed = segments.slice(0, Math.floor(ticks / SEGMENT_TICKS));
    this.ticks = this.#closed.length * SEGMENT_TICKS;
    const next = readSegments(actions, segments, this.ticks);
    while (this.ticks < ticks) this.add(next());
  }

  get segments(): string[] {
    for (const numbers of this.#unsealed.splice(0))
      this.#closed.push(segmentOf(numbers, SEGMENT_TICKS));
    const openTicks = this.ticks % SEGMENT_TICKS;
    return openTicks > 0
      ? [...this.#closed, segmentOf(this.#numbers, openTicks)]
      : [...this.#closed];
  }

  get text(): string {
    return this.segments.join(SEPARATOR);
  }

  /** Adds one tick, and returns its commands exactly as they will be read back. */
  add(given: readonly Command<Action>[]): readonly Command<Action>[] {
    const commands = this.#writer.add(given);
    if (++this.ticks % SEGMENT_TICKS === 0) {
      this.#unsealed.push(this.#numbers);
      this.#numbers = new ArithmeticWriter();
      this.#writer = new CommandWriter(this.#actions, this.#numbers);
    }
    return commands;
  }
}

function segmentOf({ count, digits }: ArithmeticWriter, ticks: number): string {
  return seal(`${count.toString(36)}.${digits}`, ticks);
}
