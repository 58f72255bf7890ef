import { randomUUID } from 'node:crypto';
import { startOf } from '../fingerprint.js';
import type { PlayedRun } from '../play/job.js';
import { refreshBests } from './bests.js';
import { findKnownStarts, findOwn, isCopy } from './copies.js';
import type { TableId } from './entry.js';
import { rowOf, type BestRow, type Sql } from './schema.js';

export interface Post {
  run: PlayedRun;
  player: string;
}

export interface Taken {
  id: string;
  score: number;
  level: number;
  /** False for a run that was there already. */
  isNew: boolean;
  table: TableId;
}

/** `best` is the player's, in the entry's table. A copy has no outcome. */
export type Outcome = (Taken & { best: BestRow | undefined }) | undefined;

/** Stores runs, inside a write, and tells what became of each. */
export async function storePosts(db: Sql, posts: Post[]): Promise<Outcome[]> {
  const known = await findKnownStarts(
    db,
    posts.map(({ run }) => startOf(run.fingerprint)),
  );
  const fresh: Post[] = [];
  for (const post of posts) {
    const start = startOf(post.run.fingerprint);
    if (!known.has(start)) fresh.push(post);
    known.add(start);
  }
  const taken = new Map<Post, Taken | undefined>(await insert(db, fresh));
  for (const post of posts) if (!taken.has(post)) taken.set(post, await storeOnKnownSeed(db, post));

  const players = [...new Set(posts.map(({ player }) => player))];
  const [table] = posts.map(({ run }) => run);
  const inOneTable =
    table && fresh.length === posts.length && fresh.every(({ run }) => sameTable(run, table));
  const bests = await refreshBests(db, players, inOneTable ? table : undefined);
  return posts.map((post) => {
    const entry = taken.get(post);
    if (!entry) return undefined;
    const best = bests.find((each) => each.player === post.player && sameTable(each, entry.table));
    return { ...entry, best };
  });
}

/** A run that was given up and is now longer takes its own place. */
async function storeOnKnownSeed(db: Sql, post: Post): Promise<Taken | undefined> {
  const { run, player } = post;
  const own = await findOwn(db, run, player);
  if (own && (run.score - own.score || run.fingerprint.length - own.printLength) <= 0) {
    const { id, score, level } = own;
    await db.updateTable('arcade_entries').set({ name: run.name }).where('id', '=', id).execute();
    return { id, score, level, isNew: false, table: own };
  }
  if (await isCopy(db, run, player)) return undefined;
  if (own) await db.deleteFrom('arcade_entries').where('id', '=', own.id).execute();
  return (await insert(db, [post], own?.id)).get(post);
}

async function insert(db: Sql, posts: Post[], keptId?: string): Promise<Map<Post, Taken>> {
  const date = Date.now();
  const taken = new Map<Post, Taken>();
  if (posts.length === 0) return taken;
  const entries = posts.map((post) => {
    const { run, player } = post;
    const id = keptId ?? randomUUID();
    taken.set(post, { id, score: run.score, level: run.level, isNew: true, table: run });
    return { ...run, id, player, date };
  });
  const records = entries.map(({ id, recordJson }) => ({ id, record: recordJson }));
  await db.insertInto('arcade_entries').values(entries.map(rowOf)).execute();
  await db.insertInto('arcade_records').values(records).execute();
  return taken;
}

function sameTable(first: TableId, second: TableId): boolean {
  const sameDay = (first.day ?? '') === (second.day ?? '');
  return first.game === second.game && first.mode === second.mode && sameDay;
}
