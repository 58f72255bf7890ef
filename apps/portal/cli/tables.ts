import { createScoreServer } from '@lilypad-arcade/server';
import { Hono } from 'hono';
import type { Serving } from './arguments.js';
import { open } from './database.js';
import { locate } from './location.js';
import { UsageError } from './usage.js';

const RULES_FILE = './rules.js';

/** What answers under `/api/`. */
export interface Tables {
  app: Hono;
  /** Tells the operator where the scores are. */
  notice: string;
  close(): Promise<void>;
}

const NO_TABLES: Tables = {
  app: new Hono()
    .basePath('/api')
    .use((context, next) => (context.header('Cache-Control', 'no-store'), next()))
    .get('/info', (context) => context.json({ sharedScores: false }))
    .get('/health', (context) => context.json({ healthy: true }))
    .all('*', (context) =>
      // Not a 404, which would tell a browser to give up a run that waits to be posted.
      context.json({ code: 'unavailable', message: 'Shared scores are off.' }, 503, {
        'Retry-After': '3600',
      }),
    ),
  notice: 'Shared scores are off: each browser keeps its own.',
  close: async () => {},
};

/** Starts the shared tables. The arcade does without them only if the user named no database. */
export async function startTables(serving: Serving): Promise<Tables> {
  if (!serving.sharedScores) return NO_TABLES;
  const location = locate(serving.database);
  const database = await open(location).catch((error: unknown) => {
    if (serving.database || !(error instanceof UsageError)) throw error;
    console.error(`${error.message}\nName another place with --database.`);
  });
  if (!database) return NO_TABLES;

  const server = createScoreServer({
    database,
    rules: [new URL(RULES_FILE, import.meta.url)],
    allowedOrigins: [...serving.allowedOrigins, ...ownOrigin(serving)],
    trustProxy: serving.proxies,
  });
  await server.ready;
  return {
    app: server.app,
    notice: `Shared scores are kept in ${location.label}`,
    close: () => server.close().finally(() => database.close()),
  };
}

/** The address that the command prints must take posts, whatever name the operator gave it. */
function ownOrigin({ host, port }: Serving): string[] {
  const address = `http://${host}:${port}`;
  return /^[\w.-]+$/.test(host) && URL.canParse(address) ? [address] : [];
}
