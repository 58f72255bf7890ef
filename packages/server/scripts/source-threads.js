// Vitest reads TypeScript only on the thread of the test. This lets the threads that a test starts,
// such as the score server's, import the workspace's source too.
import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';

if (!isMainThread) register('./source-hooks.js', import.meta.url);
