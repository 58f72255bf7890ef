export type { LevelStore, StoredLevel } from './levels.js';
export type { ProgressStore } from './progress.js';
export type { NewScore, Score, ScoreStore } from './scores.js';
export type { Settings, SettingStore } from './settings.js';
export { StorageError, type StorageErrorReason } from './storage-error.js';
export { openStorage, type ArcadeStorage, type StorageSetup } from './storage.js';
