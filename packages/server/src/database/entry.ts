import type { RunRecord } from '@lilypad-arcade/engine';

/** Names a score table. */
export interface TableId {
  /** The `id` of the rules. */
  game: string;
  /** The mode, or `standard` in a game that has none. */
  mode: string;
  /** The UTC date of a daily run. */
  day?: string | undefined;
}

/** A run that the server has played and taken. */
export interface Entry extends TableId {
  /** Random, and safe in a link. */
  id: string;
  /** The SHA-256 of the player's key, in hex. */
  player: string;
  /** The name that the player gave. */
  name: string;
  /** What came out of playing the record. */
  score: number;
  /** The level that it reached. */
  level: number;
  /** When it was taken, in milliseconds since 1970. */
  date: number;
}

/** All that is stored of an entry, as plain JSON. */
export interface StoredEntry extends Entry {
  /** What copies of the run are known by. */
  fingerprint: string;
  /** The run itself. */
  record: RunRecord;
}

/** A line of a table. */
export type Standing = Pick<Entry, 'id' | 'player' | 'name' | 'score' | 'level' | 'date'>;
