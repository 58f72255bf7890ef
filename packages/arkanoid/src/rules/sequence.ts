import { createBoss } from './boss.js';
import { createGrid } from './grid.js';
import { ROUNDS } from './rounds.js';
import type { State } from './state.js';

/** The last round, which follows the rounds of bricks. */
export const BOSS_LEVEL = ROUNDS.length + 1;

/** What stands in the field as a round begins. */
export function createRound(level: number): Pick<State, 'grid' | 'boss'> {
  const round = ROUNDS[level - 1];
  if (round) return { grid: createGrid(round, level), boss: null };
  const grid = { name: 'The Heron King', columns: 1, rows: 0, cells: [], remaining: 0 };
  return { grid, boss: createBoss() };
}

/** The round that follows this one, or nothing if finishing this one wins. */
export function nextLevel({ level }: State): number | undefined {
  return level < BOSS_LEVEL ? level + 1 : undefined;
}
