import { openStorage, type ArcadeStorage } from './storage.js';

/** Opens the storage for one piece of work, and closes it again. */
export async function withStorage<Result>(
  work: (storage: ArcadeStorage) => Promise<Result>,
): Promise<Result> {
  const storage = await openStorage();
  try {
    return await work(storage);
  } finally {
    storage.close();
  }
}
