// The one file that threads start from. Each thread loads only the half that it needs.
import type * as Sqlite from './database/sqlite-thread.js';
import type { Job, Verdict } from './play/job.js';
import type * as Judge from './play/judge-thread.js';

let judge: Promise<typeof Judge> | undefined;
let sqlite: Promise<typeof Sqlite> | undefined;

/** For the server's own threads: plays a post. With none, it only loads the rules. */
export async function judgeTask(job: Job | undefined): Promise<Verdict | undefined> {
  return (await (judge ??= import('./play/judge-thread.js'))).judge(job);
}

/** For the server's own threads: runs a statement on SQLite. With none, it closes the file. */
export async function queryTask(query: Sqlite.Query | undefined): Promise<Sqlite.QueryAnswer> {
  return (await (sqlite ??= import('./database/sqlite-thread.js'))).execute(query);
}
