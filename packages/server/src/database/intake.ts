import { Refusal } from '../refusal.js';
import type { Database } from './database.js';
import { storePosts, type Post, type Taken } from './posting.js';
import { ranksOf } from './tallies.js';

/** A statement costs more than a short run takes to play, so a busy server stores posts together. */
const GATHER_MS = 100;
const MAX_POSTS = 16;

type Ranked = Omit<Taken, 'table'> & { rank: number };

/** Takes played runs into the database. */
export class Intake {
  readonly #database: Database;
  readonly #gathered: { post: Post; resolve: (taken: Promise<Ranked | undefined>) => void }[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Resolves once the run is durable. It waits for others only if they are about to follow. */
  async post(post: Post, othersFollow: boolean): Promise<Ranked> {
    const taken = await new Promise<Ranked | undefined>((resolve) => {
      if (this.#gathered.push({ post, resolve }) === MAX_POSTS || !othersFollow) this.#flush();
      else this.#timer ??= setTimeout(() => this.#flush(), GATHER_MS);
    });
    if (!taken) throw new Refusal('copy', 'Another player has already posted this run.');
    return taken;
  }

  #flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const gathered = this.#gathered.splice(0);
    const storing = this.#store(gathered.map(({ post }) => post));
    for (const [index, { resolve }] of gathered.entries()) {
      resolve(storing.then((taken) => taken[index]));
    }
  }

  async #store(posts: Post[]): Promise<(Ranked | undefined)[]> {
    const outcomes = await this.#database.write((db) => storePosts(db, posts));
    const bests = outcomes.flatMap((outcome) => outcome?.best ?? []);
    const ranks = await this.#database.read((db) => ranksOf(db, bests));
    return outcomes.map((outcome) => {
      if (!outcome) return undefined;
      const { id, score, level, isNew, best } = outcome;
      const rank = best && ranks[bests.indexOf(best)];
      if (!rank) throw new Error('An entry was stored, and its player has no best.');
      return { id, score, level, isNew, rank };
    });
  }
}
