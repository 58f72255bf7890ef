import { Refusal } from '../refusal.js';
import type { Database } from './database.js';
import { storePosts, type Outcome, type Post, type Taken } from './posting.js';
import { rankOf } from './tallies.js';

/** A statement costs more than a short run takes to play, so a busy server stores posts together. */
const GATHER_MS = 100;
const MAX_POSTS = 16;

/** Takes played runs into the database. */
export class Intake {
  readonly #database: Database;
  readonly #gathered: { post: Post; resolve: (outcome: Promise<Outcome>) => void }[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Resolves once the run is durable. It waits for others only if they are about to follow. */
  async post(post: Post, othersFollow: boolean): Promise<Omit<Taken, 'table'> & { rank: number }> {
    const outcome = await new Promise<Outcome>((resolve) => {
      if (this.#gathered.push({ post, resolve }) === MAX_POSTS || !othersFollow) this.#store();
      else this.#timer ??= setTimeout(() => this.#store(), GATHER_MS);
    });
    if (!outcome) throw new Refusal('copy', 'Another player has already posted this run.');
    const { table, best, ...taken } = outcome;
    if (!best) throw new Error('An entry was stored, and its player has no best.');
    return { ...taken, rank: await this.#database.read((db) => rankOf(db, table, best)) };
  }

  #store(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const gathered = this.#gathered.splice(0);
    const posts = gathered.map(({ post }) => post);
    const storing = this.#database.write((db) => storePosts(db, posts));
    for (const [index, { resolve }] of gathered.entries()) {
      resolve(storing.then((outcomes) => outcomes[index]));
    }
  }
}
