import type { PostResult } from './answers.js';
import type { ScoreClient } from './score-client.js';
import { ScoreServerError } from './server-error.js';
import type { WaitingRun, WaitingRuns } from './waiting-runs.js';

const FIRST_RETRY_MS = 2000;
const MAX_RETRY_MS = 30_000;
/** A server cannot put its players off for longer than this. */
const MAX_RETRY_AFTER_MS = 600_000;
const RENAMING = 'renaming.';

/** A posted run under another name. It is sent only while its entry exists, so it never brings one back. */
export function renaming(entryId: string, run: Omit<WaitingRun, 'id'>): WaitingRun {
  return { ...run, id: RENAMING + entryId };
}

function hasRulesOf({ record: { game, rulesVersion } }: WaitingRun): (run: WaitingRun) => boolean {
  return ({ record }) => record.game === game && record.rulesVersion === rulesVersion;
}

/** A run that is early, on which the server fails, or that a proxy turns away must not hold up those behind it. */
function isAboutTheRun({ code, status }: ScoreServerError): boolean {
  return status === 425 || status === 500 || (code === 'bad-answer' && [403, 413].includes(status));
}

interface SenderSetup {
  client: ScoreClient;
  waiting: WaitingRuns;
  onPosted: (run: WaitingRun, result: PostResult) => void;
  onRefused: (run: WaitingRun, error: ScoreServerError) => void;
  /** Called after each attempt, with the ids of the runs that still wait. */
  onAttempted: (ids: string[]) => void;
}

/**
 * Posts the waiting runs, oldest first, and tries again until each is taken or refused. Tabs need no
 * lock between them, since a server takes the same run only once.
 */
export class Sender {
  readonly #setup: SenderSetup;
  #latest = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #retryMs = FIRST_RETRY_MS;
  /** The server has asked for a pause, which is not over. */
  #held = false;

  constructor(setup: SenderSetup) {
    this.#setup = setup;
  }

  /** Resolves when no request is under way. */
  get idle(): Promise<void> {
    return this.#latest;
  }

  /** Makes an attempt after any that is under way. It never rejects. */
  send(): Promise<void> {
    return (this.#latest = this.#latest.then(() => this.#attempt()));
  }

  async #attempt(): Promise<void> {
    const { waiting, onAttempted } = this.#setup;
    let retryAfterMs: number | undefined;
    if (!this.#held) {
      await this.#postAll().catch((error: unknown) => {
        if (error instanceof ScoreServerError) ({ retryAfterMs } = error);
      });
    }
    // A storage that cannot be read has nothing to send. The cabinet reports its failure.
    const { runs } = await waiting.read().catch(() => ({ runs: [] }));
    if (!this.#held) this.#scheduleRetry(runs.length > 0, retryAfterMs);
    onAttempted(runs.map(({ id }) => id));
  }

  #scheduleRetry(isNeeded: boolean, retryAfterMs: number | undefined): void {
    clearTimeout(this.#timer);
    const delayMs = Math.min(retryAfterMs ?? this.#retryMs, MAX_RETRY_AFTER_MS);
    this.#retryMs = isNeeded ? Math.min(2 * this.#retryMs, MAX_RETRY_MS) : FIRST_RETRY_MS;
    if (!isNeeded) return;
    this.#held = retryAfterMs !== undefined;
    this.#timer = setTimeout(() => {
      this.#held = false;
      void this.send();
    }, delayMs);
  }

  async #postAll(): Promise<void> {
    const { client, waiting } = this.#setup;
    if ((await waiting.read()).runs.length === 0) return;
    // A server that is running without its tables would refuse every run for good.
    if (!(await client.info()).sharedScores) return;
    const postponed = new Set<string>();
    for (;;) {
      // Read anew each time, since another tab may have sent a run or withdrawn the yes.
      const { key, runs } = await waiting.read();
      const run = runs.find(({ id }) => !postponed.has(id));
      if (!run) return;
      await this.#post(key, run).catch((error: unknown) => {
        if (!(error instanceof ScoreServerError && isAboutTheRun(error))) throw error;
        // A server that lacks these rules is not sent every record of them at each attempt.
        const alike = error.code === 'newer-version' ? runs.filter(hasRulesOf(run)) : [run];
        for (const { id } of alike) postponed.add(id);
      });
    }
  }

  async #post(key: string, run: WaitingRun): Promise<void> {
    const { client, waiting, onPosted, onRefused } = this.#setup;
    const entryId = run.id.startsWith(RENAMING) ? run.id.slice(RENAMING.length) : undefined;
    let result: PostResult | undefined;
    try {
      if (entryId) await client.run(entryId);
      result = await client.post(key, run);
    } catch (error) {
      if (!(error instanceof ScoreServerError && error.final)) throw error;
      if (!entryId) onRefused(run, error);
      // The operator can still allow this site, so the run goes on waiting.
      if (error.code === 'other-origin') throw error;
    }
    if (result) onPosted(run, result);
    await waiting.edit((now) => {
      // A run that another tab has played further since is a new one.
      if (now.id !== run.id || now.record.ticks !== run.record.ticks) return now;
      return result && now.name !== run.name ? renaming(result.id, now) : undefined;
    });
  }
}
