/** What one option of a game accepts. */
export interface Option<Value> {
  /** The value of an option that is left out. */
  readonly default: Value;
  /** The accepted values in words, to follow "must be". */
  readonly expected: string;
  /** Every accepted value, of an option that takes one of a few words. */
  readonly choices?: readonly string[];
  /** Whether a value is valid. It may come from a link or a file, and be of any type. */
  accepts(value: unknown): boolean;
}

/** An `Option` for each of a game's options. */
export type OptionTable<Options> = { readonly [Name in keyof Options]-?: Option<Options[Name]> };

/** The options that every game takes. With them, a run can start again at any level. */
export interface StandardOptions {
  /** The level to start at, counted from 1. */
  level: number;
  /** The score to start with, from 0 to 999,999,999. */
  startScore: number;
  /** The lives to start with, from 1 to 99. */
  startLives: number;
}

/** A value that an option does not accept. The message names the option and its range. */
export class OptionError extends RangeError {
  override readonly name = 'OptionError';
  /** The name of the option at fault. */
  readonly option: string;

  constructor(option: string, expected: string, value: unknown) {
    const shown = describe(value);
    const short = shown.length > 40 ? `${shown.slice(0, 40)}…` : shown;
    super(`Option "${option}" must be ${expected}, not ${short}.`);
    this.option = option;
  }
}

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** An option that takes a whole number from `min` to `max`. */
export function integerOption(min: number, max: number, initial: number = min): Option<number> {
  return {
    default: initial,
    expected: `a whole number from ${min} to ${max}`,
    accepts: (value) =>
      typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max,
  };
}

/** An option that takes one of a few words. The first is the default. */
export function choiceOption<const Choice extends string>(
  choices: readonly [Choice, ...Choice[]],
): Option<Choice> {
  return {
    default: choices[0],
    choices,
    expected: `one of ${choices.map((choice) => `"${choice}"`).join(', ')}`,
    accepts: (value) => choices.some((choice) => choice === value),
  };
}

/** The table of the standard options, for a game with so many levels and starting lives. */
export function standardOptions(game: {
  levels: number;
  lives: number;
}): OptionTable<StandardOptions> {
  return {
    level: integerOption(1, game.levels),
    startScore: integerOption(0, 999_999_999),
    startLives: integerOption(1, 99, game.lives),
  };
}

/** Returns the value if the option accepts it, or the default for `undefined`. Otherwise throws. */
export function resolveOption<Value>(name: string, option: Option<Value>, value: unknown): Value {
  if (value === undefined) return option.default;
  if (!option.accepts(value)) throw new OptionError(name, option.expected, value);
  return value as Value;
}

/** Checks the given options and fills in the defaults of the rest. */
export function resolveOptions<Options>(table: OptionTable<Options>, given: object): Options {
  const values = new Map<string, unknown>(Object.entries(given));
  for (const [name, value] of values) {
    if (value !== undefined && !Object.hasOwn(table, name)) {
      const known = Object.keys(table).join(', ');
      throw new OptionError(name, `left out (this game takes ${known})`, value);
    }
  }
  return Object.fromEntries(
    Object.entries<Option<unknown>>(table).map(([name, option]) => [
      name,
      resolveOption(name, option, values.get(name)),
    ]),
  ) as Options;
}
