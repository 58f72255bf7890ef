export type { Database, EntryFilter } from './database/database.js';
export type { Entry, StoredEntry, TableId } from './database/entry.js';
export { DatabaseError } from './database/database-error.js';
export { openDatabase, type OpenOptions } from './database/open.js';
export { DEFAULT_LIMITS, type Limits } from './limits.js';
export { createScoreServer, type ScoreServer, type ScoreServerSetup } from './score-server.js';
export { findEntries, formatEntries, type EntrySearch } from './operator/listing.js';
export { TransferError } from './operator/transfer-error.js';
export { exportToFile, importFromFile } from './operator/transfer.js';
