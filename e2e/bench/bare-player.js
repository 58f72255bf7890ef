// A thread that does nothing but play the records that it is sent.
import { parentPort, workerData } from 'node:worker_threads';
import { playRecord } from '@lilypad-arcade/engine';

const { rules } = await import(workerData);
parentPort.on('message', (record) =>
  parentPort.postMessage(playRecord(rules, record).status.score),
);
