import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { StorageClient } from './index.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a write follows those of its key that are under way, unless it is urgent', async () => {
  const client = new StorageClient(async () => ({ scores: {} as never }));
  const done: string[] = [];
  const write = async (name: string, ms: number, urgent: boolean) => {
    const task = () => new Promise((resolve) => setTimeout(() => resolve(done.push(name)), ms));
    void client.write('run', task, { urgent });
    await vi.advanceTimersByTimeAsync(0);
  };
  await write('slow save', 900, true);
  await write('quick save', 10, true);
  await write('delete', 10, false);
  await vi.runAllTimersAsync();
  expect(done).toEqual(['quick save', 'slow save', 'delete']);
});

test('the storage is closed once nothing holds it and the last write has landed', async () => {
  const close = vi.fn();
  const client = new StorageClient(async () => ({ scores: {} as never, close }));
  const holding = new AbortController();
  client.hold(holding.signal);
  const task = vi.fn().mockRejectedValueOnce(new Error('Full'));
  void client.write('score', task);
  holding.abort();
  await vi.advanceTimersByTimeAsync(999);
  expect(close).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect([task.mock.calls.length, close.mock.calls.length, client.error]).toEqual([
    2,
    1,
    undefined,
  ]);
});

test('a client that nobody holds finishes its work, but hears of no more changes', async () => {
  let change!: (store: 'saves') => void;
  let finish!: () => void;
  const client = new StorageClient(async () => ({
    scores: { add: async () => '', top: async () => [] },
    onChange: (listener) => void (change = listener),
  }));
  const news: string[] = [];
  client.subscribe((each) => news.push(each));
  const holding = new AbortController();
  client.hold(holding.signal);
  await client.read('first', () => undefined);
  const finished = new Promise<void>((resolve) => (finish = resolve));
  const writing = client.write('slow', () => finished);

  change('saves');
  holding.abort();
  change('saves');
  finish();
  await writing;
  expect(news).toEqual(['saves']);
});
