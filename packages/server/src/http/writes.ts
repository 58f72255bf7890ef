import { Hono, type Context } from 'hono';
import type { Database } from '../database/database.js';
import { Intake } from '../database/intake.js';
import { withdraw } from '../database/removal.js';
import { readJsonObject, readName } from '../fields.js';
import type { Limits } from '../limits.js';
import type { Sender } from '../play/fair-queue.js';
import type { Judges } from '../play/judges.js';
import { Refusal } from '../refusal.js';
import { Admission } from './admission.js';
import { requireEntry } from './reads.js';
import { addressOf, requirePlayer } from './sender.js';

/** Any body but a post's holds a name at most. */
const SMALL_BODY_BYTES = 10_000;

interface WriteSetup {
  database: Database;
  judges: Judges;
  limits: Limits;
  proxies: number;
}

type Write = (context: Context, sender: Sender, body: Uint8Array) => Promise<Response>;

export function writeRoutes({ database, judges, limits, proxies }: WriteSetup): Hono {
  const admission = new Admission(limits);
  const intake = new Intake(database);
  const admitted =
    (write: Write, maxBytes = SMALL_BODY_BYTES) =>
    (context: Context): Promise<Response> => {
      const sender = { address: addressOf(context, proxies), player: requirePlayer(context) };
      return admission.admit(context, sender, maxBytes, (body) => write(context, sender, body));
    };

  const postRun: Write = async (context, sender, body) => {
    const run = await judges.play(body, sender);
    const { isNew, ...answer } = await intake.post({ run, player: sender.player }, judges.isBusy);
    return context.json(answer, isNew ? 201 : 200);
  };

  const removeRun: Write = async (context, { player }) => {
    const entry = await requireEntry(database, context);
    if (entry.player !== player) throw new Refusal('not-yours', "This entry is another player's.");
    await database.write((db) => withdraw(db, 'id', entry.id));
    return context.body(null, 204);
  };

  const renamePlayer: Write = async (context, { player }, body) => {
    const name = readName(readJsonObject(body).name);
    await database.write((db) =>
      db.updateTable('arcade_entries').set({ name }).where('player', '=', player).execute(),
    );
    return context.body(null, 204);
  };

  const removePlayer: Write = async (context, { player }) => {
    await database.write((db) => withdraw(db, 'player', player));
    return context.body(null, 204);
  };

  return new Hono()
    .post('/runs', admitted(postRun, limits.bodyBytes))
    .delete('/runs/:id', admitted(removeRun))
    .patch('/player', admitted(renamePlayer))
    .delete('/player', admitted(removePlayer));
}
