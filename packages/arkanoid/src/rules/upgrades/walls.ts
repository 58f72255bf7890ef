import { createRandom, type Random } from '@lilypad-arcade/engine';
import type { Round } from '../rounds.js';
import { MOTIFS } from './motifs.js';
import { shuffled } from './shuffle.js';

/** The boss's round, which follows a wall of each motif. */
export const LAST_LEVEL = MOTIFS.length + 1;

/** The left half of a wall is a mirror of the right, and they share the middle column. */
const HALF_COLUMNS = 7;
/** Colours that look well side by side. */
const PALETTES = ['RPOY', 'BCWC', 'GYOR', 'PBCG', 'YGCB', 'WPRK', 'CGYW', 'OYWK'];

/** Which of a palette's bands turn hard, in turn. The first two have a colour between them. */
const HARD_BAND_ORDERS = [
  [0, 2, 3],
  [1, 3, 2],
];

/** What the walls hold from a round on, until the next stage begins. */
interface Stage {
  from: number;
  rows: number;
  /** A brick for each band that is hard, chosen from one of these. */
  hard: readonly string[];
  /** Bricks that are set in pairs, here and there. */
  accents: string;
  /** How many pairs of unbreakable bricks guard its underside. */
  guards: number;
  /** The bonuses that it may hide, and for each pair of them a list to choose from. */
  bonuses: readonly string[];
}

const MILD = 'EBSCL12';
const STRONG = 'BMXLWGE';
const BAD = 'NQRUY';

const STAGES: readonly Stage[] = [
  { from: 1, rows: 5, hard: [], accents: '**', guards: 0, bonuses: [MILD, STRONG] },
  { from: 2, rows: 5, hard: ['2'], accents: '**V', guards: 0, bonuses: [MILD, STRONG] },
  { from: 3, rows: 7, hard: ['2I'], accents: '**V', guards: 0, bonuses: [MILD, STRONG] },
  { from: 4, rows: 8, hard: ['2I'], accents: '*!V', guards: 0, bonuses: [MILD, STRONG, BAD] },
  { from: 6, rows: 10, hard: ['3J', '2'], accents: '*!V', guards: 1, bonuses: [STRONG, BAD] },
  { from: 9, rows: 12, hard: ['3', '3J'], accents: '*!V', guards: 1, bonuses: [MILD, BAD] },
  { from: 11, rows: 13, hard: ['3', 'J', '2'], accents: '*!!', guards: 2, bonuses: [MILD, BAD] },
  { from: 14, rows: 13, hard: ['3', 'SV', 'J'], accents: '*!!', guards: 2, bonuses: [MILD, BAD] },
];

/** The wall of a round. It depends on nothing but the seed, so no play or choice changes it. */
export function createWall(seed: number, level: number): Round {
  const motif = shuffled(MOTIFS, createRandom(seed))[level - 1];
  const stage = STAGES.findLast(({ from }) => from <= level);
  if (!motif || !stage) throw new RangeError(`Round ${level} has no wall.`);
  const random = createRandom(seed + level);
  const { rows, accents, guards } = stage;

  const hard = stage.hard.map((kinds) => pickFrom(kinds, random));
  const bands = Array.from(random.pick(PALETTES));
  const order = random.pick(HARD_BAND_ORDERS);
  for (const [index, kind] of hard.entries()) bands[order[index] ?? 0] = kind;

  const bricks = Array.from({ length: rows * HALF_COLUMNS }, (_, cell) => {
    const band = motif.band(cell % HALF_COLUMNS, Math.floor(cell / HALF_COLUMNS), rows);
    return bands[band % bands.length] ?? '.';
  });
  const filled = bricks.flatMap((kind, cell) => (kind === '.' ? [] : cell));
  const places = shuffled(filled, random);
  for (const [index, cell] of places.splice(0, accents.length).entries()) {
    bricks[cell] = accents.charAt(index);
  }
  if (guards > 0) bricks.push(...emptyRow(), ...guardRow(guards, random));

  const bonuses = bricks.map(() => '.');
  for (const [index, cell] of places.splice(0, stage.bonuses.length).entries()) {
    bonuses[cell] = pickFrom(stage.bonuses[index] ?? '.', random);
  }
  return { name: motif.name, layout: mirrored(bricks), bonuses: mirrored(bonuses) };
}

function pickFrom(symbols: string, random: Random): string {
  return random.pick(Array.from(symbols));
}

function emptyRow(): string[] {
  return Array.from({ length: HALF_COLUMNS }, () => '.');
}

/** Lone bricks with wide gaps, which can shut nothing in. */
function guardRow(pairs: number, random: Random): string[] {
  const row = emptyRow();
  const kind = pickFrom('=@', random);
  const first = random.integer(2, 3);
  for (let pair = 0; pair < pairs; pair++) row[first + 3 * pair] = kind;
  return row;
}

function mirrored(half: readonly string[]): string {
  return Array.from({ length: half.length / HALF_COLUMNS }, (_, row) => {
    const right = half.slice(row * HALF_COLUMNS, (row + 1) * HALF_COLUMNS);
    return [...right.slice(1).toReversed(), ...right].join('');
  }).join('\n');
}
