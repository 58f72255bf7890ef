import { EventEmitter } from 'node:events';
import { TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import type { Piscina } from 'piscina';
import { Refusal } from '../refusal.js';
import { createThreads } from '../threads.js';
import { FairQueue, type Sender } from './fair-queue.js';
import type { Job, JudgeSetup, PlayedRun, Verdict } from './job.js';

const QUICK = { ticks: 15 * 60 * TICKS_PER_SECOND, playMs: 500, bodyBytes: 500_000 };
/** A thread minds its own time. One that has not answered so much later is stuck, and is replaced. */
const STUCK_MS = 2000;
const IDLE_THREAD_MS = 60_000;
const THREAD_MEMORY_MB = 1024;

interface Lane {
  allows: Job['lane'];
  queue: FairQueue;
  threads: Piscina<Job | undefined, Verdict | undefined>;
}

/** Plays posts on threads. Long or slow records have a lane of their own, so that none waits for them. */
export class Judges {
  /** Rejects if the rules cannot be loaded. */
  readonly ready: Promise<void>;
  readonly #quick: Lane;
  readonly #long: Lane;
  readonly #onError: (error: unknown) => void;
  #closed = false;

  constructor(setup: JudgeSetup, workers: number, onError: (error: unknown) => void) {
    const lane = (allows: Job['lane'], minThreads: number): Lane => ({
      allows,
      queue: new FairQueue(workers),
      threads: createThreads('judgeTask', {
        workerData: setup,
        minThreads,
        maxThreads: workers,
        idleTimeout: IDLE_THREAD_MS,
        resourceLimits: { maxOldGenerationSizeMb: THREAD_MEMORY_MB },
      }),
    });
    const { ticks, playMs } = setup.limits;
    this.#quick = lane({ ticks: QUICK.ticks, playMs: Math.min(QUICK.playMs, playMs) }, workers);
    this.#long = lane({ ticks, playMs }, 0);
    this.#onError = onError;
    const loading = Array.from({ length: workers }, () => runTask(this.#quick, undefined));
    this.ready = Promise.all(loading).then(() => {});
    // Whoever does not wait for it learns of a failure at the first post.
    this.ready.catch(() => {});
  }

  /** Whether another verdict is due soon. */
  get isBusy(): boolean {
    return !this.#quick.queue.isIdle;
  }

  async play(body: Uint8Array, sender: Sender): Promise<PlayedRun> {
    await this.ready;
    for (const lane of body.length > QUICK.bodyBytes ? [this.#long] : [this.#quick, this.#long]) {
      const verdict = await lane.queue.run(sender, () => this.#judge(lane, body));
      if (verdict?.kind === 'played') return verdict.run;
      if (verdict?.kind === 'refused') throw new Refusal(verdict.code, verdict.message);
      if (verdict?.kind === 'failed') {
        this.#onError(verdict.error);
        throw new Refusal('unplayable', 'The rules failed while playing this record.');
      }
    }
    throw new Refusal('too-slow', `This record takes over ${this.#long.allows.playMs} ms to play.`);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([this.#quick.threads.destroy(), this.#long.threads.destroy()]);
  }

  async #judge(lane: Lane, body: Uint8Array): Promise<Verdict | undefined> {
    // A pool that has been destroyed would start new threads.
    const job = { body, nowMs: Date.now(), lane: lane.allows };
    const verdict = this.#closed ? undefined : await runTask(lane, job);
    if (this.#closed) throw new Refusal('unavailable', 'The server is stopping.');
    return verdict;
  }
}

/** It rejects only if the rules cannot be loaded, which is no fault of the post. */
async function runTask({ threads }: Lane, job: Job | undefined): Promise<Verdict | undefined> {
  // Piscina takes an emitter for a signal, which costs a fraction of an `AbortSignal`.
  const signal = new EventEmitter();
  const timer = job && setTimeout(() => signal.emit('abort'), job.lane.playMs + STUCK_MS);
  const verdict = await threads.run(job, { signal }).catch((error: Error): Verdict => {
    if (error.name === 'AbortError') return { kind: 'overran' };
    return { kind: job ? 'failed' : 'not-loaded', error };
  });
  clearTimeout(timer);
  if (verdict?.kind === 'not-loaded') throw verdict.error;
  return verdict;
}
