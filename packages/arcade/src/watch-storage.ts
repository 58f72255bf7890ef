import { openStorage, type StoreName } from '@lilypad-arcade/storage';

/** Opens storage until `signal` aborts, and calls back when another connection writes to one of these stores. */
export async function watchStorage(
  watched: readonly StoreName[],
  changed: () => void,
  signal: AbortSignal,
): Promise<void> {
  const storage = await openStorage();
  storage.onChange((store) => watched.includes(store) && changed());
  // In a later task, so that work which waited for the opening still gets done.
  const close = (): void => void setTimeout(() => storage.close());
  if (signal.aborted) close();
  else signal.addEventListener('abort', close);
}
