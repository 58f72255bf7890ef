import { createBoss } from './boss.js';
import type { BrickTable } from './content/bricks.js';
import { createGrid } from './grid.js';
import { ROUNDS, type Round } from './rounds.js';
import type { State } from './state.js';

/** The last round, which follows the rounds of bricks. */
export const BOSS_LEVEL = ROUNDS.length + 1;

/** What stands in the field as a round begins. */
export function createRound(
  level: number,
  rounds: readonly Round[] | null,
  bricks?: BrickTable,
): Pick<State, 'grid' | 'boss'> {
  const round = (rounds ?? ROUNDS)[level - 1];
  if (round) return { grid: createGrid(round, level, bricks), boss: null };
  const grid = { name: 'The Heron King', columns: 1, rows: 0, cells: [], remaining: 0 };
  return { grid, boss: createBoss() };
}

/** The round that follows this one, which leaves any `queue`, or nothing if finishing this one wins. */
export function takeNextLevel(state: State): number | undefined {
  const { level, customScreen, queue } = state;
  if (queue) return queue.shift();
  return !customScreen && level < (setLength(state) ?? BOSS_LEVEL) ? level + 1 : undefined;
}

/** How many rounds the run's level set has, if it is of one. */
export function setLength({ rounds }: State): number | undefined {
  return typeof rounds === 'number' ? rounds : rounds?.length;
}
