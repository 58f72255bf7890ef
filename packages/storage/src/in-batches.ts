import type { Writing } from './connection.js';

// A transaction ends if it waits for anything but its own requests. The page can answer during those.

const BATCH_ITEMS = 200;
const ITEMS_PER_TASK = 5000;

/** Makes the requests for `size` items at a time. */
export async function inBatches<Item>(
  items: readonly Item[],
  work: (item: Item) => Promise<unknown>,
  size: number = BATCH_ITEMS,
): Promise<void> {
  for (let first = 0; first < items.length; first += size)
    await Promise.all(items.slice(first, first + size).map(work));
}

/** Ends the task, and keeps a transaction on the scores open. */
export async function nextTaskIn(writing: Writing): Promise<void> {
  await writing.objectStore('scores').getKey('');
}

/** Works through a long list, in a transaction on the scores, in as many tasks as it takes. */
export async function inTasks<Item>(
  writing: Writing,
  items: Iterable<Item>,
  work: (item: Item, index: number) => void,
): Promise<void> {
  let index = 0;
  for (const item of items) {
    if (index % ITEMS_PER_TASK === 0) await nextTaskIn(writing);
    work(item, index++);
  }
}
