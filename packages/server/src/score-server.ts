import { availableParallelism } from 'node:os';
import { isAbsolute, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { Hono } from 'hono';
import type { Database } from './database/database.js';
import { answerErrors } from './http/errors.js';
import { guardOrigins } from './http/origins.js';
import { createRate } from './http/rates.js';
import { readRoutes } from './http/reads.js';
import { addressOf } from './http/sender.js';
import { writeRoutes } from './http/writes.js';
import { checkCount, resolveLimits, type Limits } from './limits.js';
import { Judges } from './play/judges.js';
import { Refusal } from './refusal.js';

const MAX_DEFAULT_WORKERS = 4;
const HEALTH_MS = 3000;

/** What a score server is made of. */
export interface ScoreServerSetup {
  /** From `openDatabase`. Close it after the server. */
  database: Database;
  /**
   * The modules that workers import, as URLs or paths. Each exports `rules`: one game's, or a list.
   * For a package, give `import.meta.resolve(NAME)`.
   */
  rules: readonly (string | URL)[];
  /** The other sites whose pages may read and post, as in `https://example.org`. */
  allowedOrigins?: readonly string[];
  /** How many proxies stand in front and add to `X-Forwarded-For`. `true` is one; the default is none. */
  trustProxy?: boolean | number;
  /** How many records are played at once, and as many long ones. By default one a core, up to 4. */
  workers?: number;
  /** Replaces some of `DEFAULT_LIMITS`. */
  limits?: Partial<Limits>;
  /** Hears of failures of the database or the rules. The default is `console.error`. */
  onError?: (error: unknown) => void;
}

/** Shared score tables, ready to be served. */
export interface ScoreServer {
  /** Serves `/api/*`. Give its `fetch` to `@hono/node-server`, or mount it in another Hono app. */
  app: Hono;
  /** Resolves once the workers have loaded the rules, and rejects if they cannot. */
  ready: Promise<void>;
  /** Stops the workers. Posts that they have not yet played are told to try again. */
  close(): Promise<void>;
}

/** Starts the workers, and makes the app. A bad setting throws a `RangeError` that names it. */
export function createScoreServer(setup: ScoreServerSetup): ScoreServer {
  const { database, allowedOrigins = [], onError = console.error } = setup;
  const { workers = Math.min(availableParallelism(), MAX_DEFAULT_WORKERS) } = setup;
  const limits = resolveLimits(setup.limits);
  const proxies = checkCount('trustProxy', Number(setup.trustProxy ?? 0), 0);
  const originGuard = guardOrigins(allowedOrigins, proxies > 0);
  const readRate = createRate(limits.readsPerMinute, 'minute', 'reads from an address');
  const modules = setup.rules.map(specifierOf);
  const judges = new Judges({ modules, limits }, checkCount('workers', workers), onError);

  const api = new Hono()
    .onError(answerErrors(onError))
    .use((context, next) => {
      context.header('Cache-Control', 'no-store');
      context.header('X-Content-Type-Options', 'nosniff');
      return originGuard(context, next);
    })
    .get('/health', async (context) => {
      await Promise.race([Promise.all([judges.ready, database.revision()]), healthTimeout()]);
      return context.json({ healthy: true });
    })
    .get('*', async (context, next) => {
      await readRate(addressOf(context, proxies));
      await next();
    })
    .route('/', readRoutes(database))
    .route('/', writeRoutes({ database, judges, limits, proxies }))
    .all('*', () => {
      throw new Refusal('not-found', 'There is no such request.');
    });

  return { app: new Hono().route('/api', api), ready: judges.ready, close: () => judges.close() };
}

function specifierOf(module: string | URL): string {
  const isPath = typeof module === 'string' && (isAbsolute(module) || module.startsWith('.'));
  return String(isPath ? pathToFileURL(resolve(module)) : module);
}

async function healthTimeout(): Promise<never> {
  await setTimeout(HEALTH_MS, undefined, { ref: false });
  throw new Refusal('unavailable', 'The server is starting, or its database does not answer.');
}
