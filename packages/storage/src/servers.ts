import * as v from 'valibot';
import type { Connection, Writing } from './connection.js';
import { check, serverAddress } from './fields.js';
import { randomId } from './random-id.js';

/** Where the player stands with a server of shared scores. */
export interface ServerAnswer {
  /** Whether runs may be sent to it. */
  agreed: boolean;
  /** The random secret by which that server knows the player. No backup holds it. */
  key: string;
}

/** The player's answer to each server of shared scores, by its address. */
export interface ServerStore {
  /** There is none until the player has answered. */
  get(address: string): Promise<ServerAnswer | undefined>;
  /** Stores an answer, and resolves to it. The key is made with the first, and then stays. */
  answer(address: string, agreed: boolean): Promise<ServerAnswer>;
}

const agreedSchema = v.boolean('true or false');
const answerSchema = v.object({ agreed: agreedSchema, key: v.pipe(v.string(), v.minLength(32)) });

const readAnswer = (stored: unknown): ServerAnswer | undefined =>
  v.is(answerSchema, stored) ? stored : undefined;

/** Makes the answers of an open database. */
export function createServerStore(connection: Connection): ServerStore {
  return {
    get: (address) =>
      connection.transact('servers', 'readonly', async (store) =>
        readAnswer(await store.get(check('address', serverAddress, address))),
      ),
    // Reading and writing are one transaction, so two tabs cannot make a key each.
    answer: (address, agreed) =>
      connection.transact('servers', 'readwrite', async (store) => {
        const earlier = readAnswer(await store.get(check('address', serverAddress, address)));
        const answer = {
          agreed: check('agreed', agreedSchema, agreed),
          key: earlier?.key ?? randomId() + randomId(),
        };
        await store.put(answer, address);
        return answer;
      }),
  };
}

/** Turns every answer into a no, which keeps its key. Damaged ones are deleted. */
export async function withdrawAnswers(writing: Writing): Promise<void> {
  for await (const row of writing.objectStore('servers')) {
    const answer = readAnswer(row.value);
    await (answer ? row.update({ agreed: false, key: answer.key }) : row.delete());
  }
}
