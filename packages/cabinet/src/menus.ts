export { scoreTable, utcDay, type TableVariant } from '../score-table.js';
export { DEFAULT_SETTINGS, watchLooks, type Looks } from '../settings.js';
export { navigateByGamepad } from './navigation.js';
export { settingsPanel, type SettingsSetup } from './settings-panel.js';
export { backupPanel, type BackupSetup } from './backup-panel.js';
