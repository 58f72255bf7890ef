import { rmSync } from 'node:fs';
import { emptyFolder, startServing } from './shell.js';
import { ROOT } from './site.js';

/** Runs the real command on a database of its own. */
export async function serveSharedScores(...args: string[]) {
  const folder = emptyFolder();
  const options = ['--port', '0', '--database', `${folder}/scores.db`, ...args];
  const { address, stop } = await startServing(`${ROOT}apps/portal/dist-cli/main.js`, options);
  return {
    address,
    /** A table's entries, as in `Pip 10`. */
    async entries(table = 'frogger-simple/standard') {
      const answer = await fetch(`${address}api/tables/${table}`);
      const { entries } = (await answer.json()) as { entries: { name: string; score: number }[] };
      return entries.map(({ name, score }) => `${name} ${score}`);
    },
    async stop() {
      await stop();
      rmSync(folder, { recursive: true });
    },
  };
}
