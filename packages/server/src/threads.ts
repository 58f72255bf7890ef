import { Piscina } from 'piscina';

const WORKER_FILE = './worker.js';

/** Threads that each call one export of `worker.js`. One that crashes is replaced. */
export function createThreads<Task, Result>(
  name: 'judgeTask' | 'queryTask',
  options: ConstructorParameters<typeof Piscina>[0],
): Piscina<Task, Result> {
  const filename = new URL(WORKER_FILE, import.meta.url).href;
  const threads = new Piscina<Task, Result>({ filename, name, recordTiming: false, ...options });
  // A failure during a task rejects that task. This one had none, and must not end the process.
  threads.on('error', (error) => console.error('A thread of the score server failed.', error));
  return threads;
}
