/** What decides whether a run keeps its record. */
export interface RecordSummary {
  id: string;
  /** The run's table. */
  mode: string;
  score: number;
  date: number;
  /** The length of the record as JSON. */
  size: number;
}

const LATEST_RUNS = 5;
const BEST_OF_TABLE = 10;
const BEST_OF_DAY = 3;
const MAX_RECORDS = 200;
const MAX_TOTAL_SIZE = 8_000_000;

const compareText = (first: string, second: string): number =>
  Number(first > second) - Number(first < second);

const dayOf = ({ mode }: RecordSummary): string => /:daily:([\d-]+)/.exec(mode)?.[1] ?? '';

/**
 * The ids of one game's runs that keep their records, the most wanted first. A run that is left out
 * has no bearing on the others, so offering it again, as a second import does, changes nothing.
 */
export function retainedIds(runs: readonly RecordSummary[]): Set<string> {
  const kept = new Set<string>();
  let room = MAX_TOTAL_SIZE;

  function keep(candidates: readonly RecordSummary[], limit: number, byTable = true): void {
    const counts = new Map<string, number>();
    for (const { id, mode, size } of candidates) {
      const group = byTable ? mode : '';
      const count = counts.get(group) ?? 0;
      if (count === limit) continue;
      if (!kept.has(id)) {
        if (kept.size === MAX_RECORDS || size > room) continue;
        kept.add(id);
        room -= size;
      }
      counts.set(group, count + 1);
    }
  }

  const oldestFirst = runs.toSorted(
    (first, second) => first.date - second.date || compareText(first.id, second.id),
  );
  const bestFirst = oldestFirst.toSorted((first, second) => second.score - first.score);
  const standing = bestFirst.filter((run) => !dayOf(run));
  const daily = bestFirst
    .filter(dayOf)
    .sort((first, second) => compareText(dayOf(second), dayOf(first)));

  keep(standing, 1);
  keep(oldestFirst.toReversed(), LATEST_RUNS, false);
  keep(standing, BEST_OF_TABLE);
  keep(daily, BEST_OF_DAY);
  return kept;
}
