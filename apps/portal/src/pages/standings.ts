import type { Game } from '@lilypad-arcade/cabinet';
import { scoreTable, utcDay, type TableVariant } from '@lilypad-arcade/cabinet/menus';
import type { Score, ScoreStore } from '@lilypad-arcade/storage';
import { modesOf } from '../modes.js';

const TABLE_ROWS = 10;
const CHART_RUNS = 20;

/** What the scores page shows of one table. */
export interface Standing extends TableVariant {
  /** Empty for the main table of a game with one mode. */
  title: string;
  /** The table's game and mode in storage. */
  table: readonly [string, string];
  top: Score[];
  /** The latest first. */
  recent: Score[];
}

/** Reads a game's tables: one for each mode, and the slowed and daily ones that have scores. */
export async function readStandings(scores: ScoreStore, game: Game): Promise<Standing[]> {
  const day = utcDay();
  const variants: TableVariant[] = [{}, { slowed: true }, { day }, { day, slowed: true }];
  const standings = await Promise.all(
    modesOf(game).flatMap(({ id, label }) =>
      variants.map(async (variant): Promise<Standing> => {
        const table = [game.rules.id, scoreTable(id, variant)] as const;
        const [top, recent] = await Promise.all([
          scores.top(...table, TABLE_ROWS),
          scores.recent(...table, CHART_RUNS),
        ]);
        const marks = [label, variant.day && 'Daily challenge', variant.slowed && 'Slowed'];
        return { ...variant, title: marks.filter(Boolean).join(' · '), table, top, recent };
      }),
    ),
  );
  return standings.filter(
    (standing) => standing.top.length > 0 || !(standing.slowed || standing.day),
  );
}

/** The number of plays of each table, by `table.join()`. It takes longer the more there are. */
export async function countPlays(
  scores: ScoreStore,
  standings: readonly Standing[],
): Promise<Map<string, number>> {
  return new Map(
    await Promise.all(
      standings.map(async ({ table }) => [table.join(), await scores.count(...table)] as const),
    ),
  );
}
