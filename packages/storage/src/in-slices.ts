import { nextTask } from './next-task.js';

const SLICE_ITEMS = 2000;

/** Works through a long list so that the page can answer meanwhile. A transaction would not outlive it. */
export async function inSlices<Item, Result>(
  items: readonly Item[],
  work: (slice: Item[], start: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let start = 0; start < items.length; start += SLICE_ITEMS) {
    await nextTask();
    results.push(work(items.slice(start, start + SLICE_ITEMS), start));
  }
  return results;
}
