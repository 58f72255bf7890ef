import * as v from 'valibot';
import type { Connection } from './connection.js';
import { check, key } from './fields.js';
import { keysUnder } from './keys-under.js';
import { splitRecord, type Part } from './save-parts.js';
import { hasScored, readRows, readSaves, toSaveRow } from './save-rows.js';
import { checkSave, type SavedRun } from './saved-run.js';
import { SCORE_STORES } from './score-packs.js';

/** The runs that can be continued. */
export interface SaveStore {
  /**
   * Adds a save, and deletes those that it supersedes. The write is under way on return, so a
   * closing page may call it.
   */
  put(save: SavedRun): Promise<void>;
  /** The furthest save of each of a game's runs, newest first. It skips damaged ones, and clears those whose run has ended further on. Those of a `set` are listed apart. */
  list(game: string, set?: string): Promise<SavedRun[]>;
  /** Deletes a run's saves: all of them, or only these revisions. */
  delete(id: string, revisions?: readonly string[]): Promise<void>;
}

/** Makes the saved runs of an open database. */
export function createSaveStore(connection: Connection): SaveStore {
  /** By run, the parts that were last seen in the database. */
  const chains = new Map<string, readonly Part[]>();

  /** Resolves to false if the parts that it built on had been deleted. */
  async function write(save: SavedRun): Promise<boolean> {
    const { chain, reused, rest } = splitRecord(save.id, save.record, chains.get(save.id) ?? []);
    const [base, last] = [chain[reused - 1], chain.at(-1)];
    const row = { ...toSaveRow(save), ...(last && { record: rest, lastPart: last.id }) };
    const [baseCount] = await connection.transactAcross(
      ['saves', 'save-parts'],
      'readwrite',
      async (transaction) => {
        const saves = transaction.objectStore('saves');
        const parts = transaction.objectStore('save-parts');
        // A closing page hears no reply, so nothing here may wait for one: not even the commit.
        const requests: Promise<unknown>[] = [];
        try {
          if (base) requests.push(parts.count([save.id, base.id]));
          for (const part of chain.slice(reused)) requests.push(parts.put(part));
          for (const revision of save.supersedes ?? []) requests.push(saves.delete(revision));
          requests.push(saves.put(row));
        } catch (error) {
          // The abort that follows fails those already made.
          void Promise.allSettled(requests);
          throw error;
        }
        transaction.commit();
        return Promise.all(requests);
      },
    );
    const whole = !base || baseCount === 1;
    chains.set(save.id, whole ? chain : []);
    return whole;
  }

  async function remove(id: string, revisions?: readonly string[]): Promise<void> {
    check('id', key(1), id);
    check('revisions', v.optional(v.array(key(1), 'a list')), revisions);
    chains.delete(id);
    await connection.transactAcross(['saves', 'save-parts'], 'readwrite', async (transaction) => {
      const stored = (await readRows(transaction)).get(id)?.map((row) => row.id) ?? [];
      const gone = revisions ?? [id, ...stored];
      for (const revision of gone) await transaction.objectStore('saves').delete(revision);
      if (stored.every((revision) => gone.includes(revision))) {
        await transaction.objectStore('save-parts').delete(keysUnder(id));
      }
    });
  }

  return {
    async put(given) {
      const save = checkSave(given);
      if (!(await write(save))) await write(save);
    },

    async list(game, set) {
      check('game', key(1), game);
      check('set', v.optional(key(1)), set);
      const { open, ended } = await connection.transactAcross(
        ['saves', 'save-parts', ...SCORE_STORES],
        'readonly',
        async (transaction) => {
          const lists: Record<'open' | 'ended', SavedRun[]> = { open: [], ended: [] };
          const found = await readSaves(transaction, (row) => row.game === game && row.set === set);
          for (const { save, chain } of found) {
            chains.set(save.id, chain);
            lists[(await hasScored(transaction, save)) ? 'ended' : 'open'].push(save);
          }
          return lists;
        },
      );
      // Tidying can wait for the next time if it fails.
      await Promise.allSettled(
        ended.map(({ id, revision = id, supersedes = [] }) =>
          remove(id, [revision, ...supersedes]),
        ),
      );
      return open.sort((first, second) => second.date - first.date);
    },

    delete: remove,
  };
}
