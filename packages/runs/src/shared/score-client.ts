import { OptionError } from '@lilypad-arcade/engine';
import type { SharedRun } from '../replays/shared-run.js';
import { ANSWERS, type PostResult, type SharedTable } from './answers.js';
import { request } from './request.js';

/** Which part of a shared table to read. */
export interface TableQuery {
  /** The daily challenge of this UTC date, instead of the main table. */
  day?: string;
  /** The maximum number of entries. */
  limit?: number;
  /** The player's key, to have their own entry marked and ranked. */
  key?: string;
}

/** A score server's requests. Each answer is validated, and each failure is a `ScoreServerError`. */
export interface ScoreClient {
  /** The server's full address, which ends in `/`. */
  readonly address: string;
  /** Whether the server has shared tables at all. */
  info(): Promise<{ sharedScores: boolean }>;
  /** Text that changes whenever any table does. */
  revision(): Promise<string>;
  /** Each player's best in one mode of a game. */
  table(game: string, mode: string, query?: TableQuery): Promise<SharedTable>;
  /** The days whose challenge has an entry, the latest first. */
  days(game: string, mode: string): Promise<string[]>;
  /** The run of an entry, to watch or to race. */
  run(id: string): Promise<SharedRun>;
  /** Enters a run. Posting it again changes only its name. */
  post(key: string, run: SharedRun): Promise<PostResult>;
  /** Removes one of the player's entries. */
  remove(key: string, id: string): Promise<void>;
  /** Changes the name on all of the player's entries. */
  renamePlayer(key: string, name: string): Promise<void>;
  /** Removes all of the player's entries. */
  removePlayer(key: string): Promise<void>;
}

/**
 * Talks to the server at `address`, the folder that holds `api/`. In a page it may be relative. One
 * that is not an HTTP address throws an `OptionError`.
 */
export function createScoreClient(address: string): ScoreClient {
  const folder = folderOf(address);
  const url = (...path: string[]): string =>
    `${folder}api/${path.map(encodeURIComponent).join('/')}`;
  return {
    address: folder,
    info: () => request(url('info'), ANSWERS.info),
    revision: async () => (await request(url('changes'), ANSWERS.changes)).revision,
    table(game, mode, { day, limit, key } = {}) {
      const query = new URLSearchParams({
        ...(day && { day }),
        ...(limit && { limit: `${limit}` }),
      });
      return request(`${url('tables', game, mode)}?${query.toString()}`, ANSWERS.table, { key });
    },
    days: async (game, mode) => (await request(url('days', game, mode), ANSWERS.days)).days,
    run: (id) => request(url('runs', id), ANSWERS.run),
    post: (key, { name, record, day }) =>
      request(url('runs'), ANSWERS.post, { method: 'POST', key, body: { name, record, day } }),
    remove: (key, id) => request(url('runs', id), ANSWERS.nothing, { method: 'DELETE', key }),
    renamePlayer: (key, name) =>
      request(url('player'), ANSWERS.nothing, { method: 'PATCH', key, body: { name } }),
    removePlayer: (key) => request(url('player'), ANSWERS.nothing, { method: 'DELETE', key }),
  };
}

/** One spelling for each server, since the player's answer and key are kept under it. */
function folderOf(address: string): string {
  try {
    // A request resolves an address as the page would.
    const { protocol, origin, pathname } = new URL(new Request(address).url);
    if (/^https?:$/.test(protocol)) return origin + pathname.replace(/\/?$/, '/');
  } catch {
    // It is refused below, like any other that is not HTTP.
  }
  throw new OptionError('server', 'an http or https address', address);
}
