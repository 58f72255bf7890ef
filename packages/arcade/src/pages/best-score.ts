import type { ScoreStore } from '@lilypad-arcade/storage';
import type { ModeName } from '../modes.js';
import { sortTables, tableTitle } from './tables.js';

export interface BestScore {
  score: number;
  /** The title of its table, unless that is the main one. */
  title?: () => string;
}

/** The best score of a game's main table, or else of the first that has one. */
export async function readBestScore(
  scores: ScoreStore,
  game: string,
  modes: readonly ModeName[],
): Promise<BestScore | undefined> {
  const [main] = await scores.top(game, modes[0]?.id ?? '', 1);
  if (main) return { score: main.score };
  // A plate is small, and the default mode goes without saying.
  const named = modes.map((mode, index) => (index > 0 ? mode : { id: mode.id }));
  for (const { name } of sortTables(named, await scores.listTables(game))) {
    const [best] = await scores.top(game, name, 1);
    if (best) return { score: best.score, title: () => tableTitle(named, name) };
  }
  return undefined;
}
