import { Hono, type Context } from 'hono';
import type { Database } from '../database/database.js';
import type { StoredEntry, TableId } from '../database/entry.js';
import { findStanding, listBests } from '../database/standings.js';
import { listDays } from '../database/tallies.js';
import { isText, readDay } from '../fields.js';
import { Refusal } from '../refusal.js';
import { playerOf } from './sender.js';

const DEFAULT_ROWS = 10;
const MAX_ROWS = 100;

export function readRoutes(database: Database): Hono {
  return new Hono()
    .get('/info', (context) => context.json({ sharedScores: true }))
    .get('/changes', async (context) => context.json({ revision: await database.revision() }))
    .get('/tables/:game/:mode', async (context) => {
      const table = { ...tableOf(context), day: readDay(context.req.query('day')) };
      const limit = readLimit(context.req.query('limit'));
      const viewer = playerOf(context);
      const [bests, standing] = await database.read((db) =>
        Promise.all([
          listBests(db, table, limit),
          viewer ? findStanding(db, table, viewer) : undefined,
        ]),
      );
      const entries = bests.map(({ player, ...entry }) =>
        player === viewer ? { ...entry, own: true } : entry,
      );
      return context.json({ entries, you: standing && { ...standing, player: undefined } });
    })
    .get('/days/:game/:mode', async (context) => {
      const table = tableOf(context);
      return context.json({ days: await database.read((db) => listDays(db, table)) });
    })
    .get('/runs/:id', async (context) => {
      const { name, score, level, date, day, record } = await requireEntry(database, context);
      return context.json({ name, score, level, date, day, record });
    });
}

/** The entry that the path names. */
export async function requireEntry(database: Database, { req }: Context): Promise<StoredEntry> {
  const entry = await database.get(req.param('id') ?? '');
  if (entry) return entry;
  throw new Refusal('not-found', 'There is no such entry.');
}

function tableOf({ req }: Context): TableId {
  const { game, mode } = req.param();
  if (isText(game, 200) && isText(mode, 200)) return { game, mode };
  throw new Refusal('not-found', 'There is no such table.');
}

function readLimit(text: string | undefined): number {
  if (!text) return DEFAULT_ROWS;
  if (/^[1-9]\d*$/.test(text)) return Math.min(Number(text), MAX_ROWS);
  throw new Refusal('bad-request', '"limit" must be a whole number from 1 up.');
}
