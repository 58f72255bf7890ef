export { hasBreakable, unreachableCells } from './layout.js';
export { formatLevels, LevelTextError, parseLevels, readLevelFile } from './level-text.js';
export { MAX_COLUMNS, MAX_LEVELS, MAX_NAME_LENGTH, MAX_ROWS } from '../rules/limits.js';
