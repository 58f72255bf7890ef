import * as v from 'valibot';
import type { Connection } from './connection.js';
import { check, checkObject, playerName } from './fields.js';

const fields = {
  playerName,
  muted: v.boolean('true or false'),
};

/** The player's preferences. */
export type Settings = { [Name in keyof typeof fields]: v.InferOutput<(typeof fields)[Name]> };

/** The settings, one record each, so that two tabs do not undo each other's changes. */
export interface SettingStore {
  /** The settings that have been set. Damaged ones are left out. */
  get(): Promise<Partial<Settings>>;
  /** Saves all the changes or none. Settings left out or `undefined` stay as they are. */
  set(changes: Partial<Settings>): Promise<void>;
}

const names = Object.keys(fields) as (keyof Settings)[];
const nameSchema = v.picklist(names, `one of ${names.join(', ')}`);

/** Makes the settings of an open database. */
export function createSettingStore(connection: Connection): SettingStore {
  return {
    get: () =>
      connection.transact('settings', 'readonly', async (store) => {
        const values = await Promise.all(names.map((name) => store.get(name)));
        const entries = names.map((name, index) => [name, values[index]] as const);
        return Object.fromEntries(entries.filter(([name, value]) => v.is(fields[name], value)));
      }),

    async set(changes) {
      checkObject('changes', changes);
      const entries = Object.entries<unknown>(changes).filter(([, value]) => value !== undefined);
      for (const [name, value] of entries) {
        check<unknown>(name, fields[check('setting', nameSchema, name)], value);
      }
      await connection.transact('settings', 'readwrite', (store) =>
        Promise.all(entries.map(async ([name, value]) => store.put(value, name))),
      );
    },
  };
}
