import { expect, test } from 'vitest';
import { openStorage, StorageError } from './index.js';

test('it imports in bare Node, where opening is denied', async () => {
  await expect(openStorage()).rejects.toBeInstanceOf(StorageError);
  await expect(openStorage()).rejects.toMatchObject({ reason: 'denied' });
});
