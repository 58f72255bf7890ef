import type { DBSchema, IDBPDatabase, IDBPTransaction, StoreNames } from 'idb';

/** The stores as the last migration leaves them. Values are unknown until they are validated. */
export interface Layout extends DBSchema {
  scores: {
    key: string;
    value: unknown;
    indexes: {
      'best-first': [game: string, mode: string, negatedScore: number, date: number];
      'by-date': [game: string, mode: string, date: number];
    };
  };
  'score-packs': {
    key: [game: string, mode: string, start: number];
    value: unknown;
    indexes: { 'by-id': string };
  };
  settings: { key: string; value: unknown };
  progress: { key: string; value: unknown };
  levels: {
    key: string;
    value: unknown;
    indexes: {
      'in-order': [game: string, position: number];
      'in-set': [game: string, set: string, position: number];
    };
  };
  sets: { key: string; value: unknown; indexes: { 'by-game': string } };
  standings: { key: [game: string, set: string]; value: unknown };
  saves: { key: string; value: unknown };
  'save-parts': { key: [run: string, id: string]; value: unknown };
  records: {
    key: string;
    value: unknown;
    indexes: { summary: [game: string, mode: string, score: number, date: number, size: number] };
  };
  servers: { key: string; value: unknown };
  outbox: {
    key: [server: string, id: string];
    value: unknown;
    indexes: { 'in-order': [server: string, date: number] };
  };
}

/** The name of one kind of stored data. */
export type StoreName =
  | 'scores'
  | 'settings'
  | 'progress'
  | 'levels'
  | 'saves'
  | 'records'
  | 'servers'
  | 'outbox'
  | 'sets'
  | 'standings';

/** Every kind of stored data. */
export const STORE_NAMES: readonly StoreName[] = [
  'scores',
  'settings',
  'progress',
  'levels',
  'saves',
  'records',
  'servers',
  'outbox',
  'sets',
  'standings',
];

export type ObjectStoreName = StoreNames<Layout>;

/** Every store of the database. */
export const OBJECT_STORES: readonly ObjectStoreName[] = [
  ...STORE_NAMES,
  'save-parts',
  'score-packs',
];

type Migration = (
  database: IDBPDatabase<Layout>,
  transaction: IDBPTransaction<Layout, StoreNames<Layout>[], 'versionchange'>,
) => void;

/** Entry N takes the database from version N to N + 1. Append; never edit a released entry. */
export const MIGRATIONS: readonly Migration[] = [
  (database) => {
    const scores = database.createObjectStore('scores', { keyPath: 'id' });
    // An index sorts all its parts one way, and the table needs high scores but early dates first.
    scores.createIndex('best-first', ['game', 'mode', 'negatedScore', 'date']);
    scores.createIndex('by-date', ['game', 'mode', 'date']);
    database.createObjectStore('settings');
    database.createObjectStore('progress');
    database
      .createObjectStore('levels', { keyPath: 'id' })
      .createIndex('in-order', ['game', 'position']);
    database.createObjectStore('saves', { keyPath: 'id' });
  },
  (database) => void database.createObjectStore('save-parts', { keyPath: ['run', 'id'] }),
  (database) => {
    database
      .createObjectStore('records', { keyPath: 'id' })
      .createIndex('summary', ['game', 'mode', 'score', 'date', 'size']);
    database.createObjectStore('servers');
    database
      .createObjectStore('outbox', { keyPath: ['server', 'id'] })
      .createIndex('in-order', ['server', 'date']);
  },
  (database, transaction) => {
    database.createObjectStore('sets', { keyPath: 'id' }).createIndex('by-game', 'game');
    database.createObjectStore('standings', { keyPath: ['game', 'set'] });
    transaction.objectStore('levels').createIndex('in-set', ['game', 'set', 'position']);
  },
  (database) => {
    database
      .createObjectStore('score-packs', { keyPath: ['game', 'mode', 'start'] })
      .createIndex('by-id', 'ids', { multiEntry: true });
  },
  (_database, transaction) => {
    const packs = transaction.objectStore('score-packs');
    packs.deleteIndex('by-id');
    packs.createIndex('by-id', 'ids', { multiEntry: true, unique: true });
  },
];
