import {
  choiceOption,
  integerOption,
  OptionError,
  standardOptions,
  type Option,
  type OptionTable,
  type StandardOptions,
} from '@lilypad-arcade/engine';
import type { BrickTable } from './content/bricks.js';
import { SCREEN_DEFAULTS, screenRanges, type ScreenValues } from './custom-screen.js';
import { createGrid } from './grid.js';
import { MAX_AUTHOR_LENGTH, MAX_COLUMNS, MAX_LEVELS, MAX_NAME_LENGTH, MAX_ROWS } from './limits.js';
import type { Round } from './rounds.js';
import { BOSS_LEVEL } from './sequence.js';

/** Arkanoid's options. Giving any of `rows` to `paddleX` makes a custom screen. */
export interface Options extends StandardOptions {
  /** `upgrades` is a short run and `versus` a duel for two. They take neither `rounds` nor a custom screen. */
  mode?: 'standard' | 'upgrades' | 'versus';
  /** Rounds to play in order, in place of the built-in rounds and the boss. */
  rounds: readonly Round[] | null;
  rows: number | null;
  columns: number | null;
  score: number | null;
  highScore: number | null;
  ballX: number | null;
  ballY: number | null;
  paddleX: number | null;
}

const SCREEN_OPTIONS = [
  'rows',
  'columns',
  'score',
  'highScore',
  'ballX',
  'ballY',
  'paddleX',
] as const;

const STANDARD = standardOptions({ levels: BOSS_LEVEL, lives: 3 });

/** Ranges that depend on other options, those of `level` and `ballY`, are narrowed by `checkOptions`. */
export const OPTIONS: OptionTable<Options> = {
  ...STANDARD,
  mode: choiceOption(['standard', 'upgrades', 'versus']),
  level: {
    ...integerOption(1, MAX_LEVELS),
    expected: `${STANDARD.level.expected} (to 99 on a custom screen, or to the length of "rounds")`,
  },
  rounds: {
    default: null,
    expected: `a list of 1 to ${MAX_LEVELS} rounds`,
    accepts: (value) =>
      value === null || (Array.isArray(value) && value.length > 0 && value.length <= MAX_LEVELS),
  },
  ...(Object.fromEntries(SCREEN_OPTIONS.map((name) => [name, screenOption(name)])) as Record<
    (typeof SCREEN_OPTIONS)[number],
    Option<null>
  >),
};

/** The custom screen that these options ask for, if any. */
export function screenOf(options: Options): ScreenValues | undefined {
  if (SCREEN_OPTIONS.every((name) => options[name] === null)) return undefined;
  const screen = { ...SCREEN_DEFAULTS, level: options.level, score: options.startScore };
  for (const name of SCREEN_OPTIONS) screen[name] = options[name] ?? screen[name];
  return screen;
}

/** Throws an `OptionError` for a round that cannot be played, or options that do not go together. */
export function checkOptions(
  { rounds, level }: Options,
  screen?: ScreenValues,
  bricks?: BrickTable,
): void {
  if (screen) {
    if (rounds) throw new OptionError('rounds', 'left out of a custom screen', rounds);
    const ranges = screenRanges(screen.rows);
    checkRange('ballY', screen.ballY, ...ranges.ballY);
    checkRange('level', level, ...ranges.level);
  } else checkRange('level', level, 1, rounds?.length ?? BOSS_LEVEL);
  for (const [index, round] of rounds?.entries() ?? []) checkRound(round ?? {}, index + 1, bricks);
}

function checkRange(name: string, value: number, min: number, max: number): void {
  const range = integerOption(min, max);
  if (!range.accepts(value)) throw new OptionError(name, range.expected, value);
}

function screenOption(name: keyof ScreenValues): Option<null> {
  const range = integerOption(...screenRanges()[name]);
  return {
    ...range,
    default: null,
    accepts: (value) =>
      value === null || (name === 'ballY' ? typeof value === 'number' : range.accepts(value)),
  };
}

/** The error for a round, counted from 1, that lacks what is `needed`. */
export function roundError(place: number, needed: string, found: unknown): OptionError {
  return new OptionError('rounds', `a list whose round ${place} has ${needed}`, found);
}

/** The layout that each round last passed with, so that a long set is not laid out for every run. */
const PASSED = new WeakMap<Partial<Round>, string>();

function checkRound(round: Partial<Round>, place: number, bricks?: BrickTable): void {
  const checkText = (what: string, text: unknown, limit: number): string => {
    if (typeof text === 'string' && Array.from(text).length <= limit) return text;
    throw roundError(place, `${what} of up to ${limit} characters`, text);
  };
  const { layout, author = '' } = round;
  const name = checkText('a name', round.name, MAX_NAME_LENGTH);
  checkText('an author', author, MAX_AUTHOR_LENGTH);
  if (typeof layout !== 'string') throw roundError(place, 'a layout as text', layout);
  if (PASSED.get(round) === layout) return;
  let grid;
  try {
    grid = createGrid({ name, layout }, 1, bricks);
  } catch (error) {
    throw roundError(place, `a valid layout (${(error as Error).message})`, layout);
  }
  if (grid.rows > MAX_ROWS) throw roundError(place, `up to ${MAX_ROWS} rows`, grid.rows);
  if (grid.columns > MAX_COLUMNS)
    throw roundError(place, `up to ${MAX_COLUMNS} columns`, grid.columns);
  if (grid.remaining === 0) throw roundError(place, 'a brick to break', layout);
  PASSED.set(round, layout);
}
