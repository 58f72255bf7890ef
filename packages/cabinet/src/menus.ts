export { scoreTable, utcDay, type TableVariant } from '@lilypad-arcade/runs';
export { backupPanel, type BackupSetup } from './features/backup/panel.js';
export { navigateByGamepad } from './input/navigation.js';
export { browserSettings } from './settings/browser-settings.js';
export { settingsPanel, type SettingsSetup } from './settings/panel.js';
export { SettingsStore } from './settings/store.js';
export { DEFAULT_SETTINGS, watchLooks, type Looks } from './settings/values.js';
export { describeStorageError } from './ui/storage-error.js';
