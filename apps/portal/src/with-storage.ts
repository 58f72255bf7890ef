import { openStorage, type ArcadeStorage } from '@lilypad-arcade/storage';

/** Opens storage for one piece of work. */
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
