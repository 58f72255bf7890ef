export { hasBreakable, unreachableCells } from './layout.js';
export { readLevelFile, readLevelSet, type LevelSet } from './level-file.js';
export { LevelTextError } from './level-text-error.js';
export { formatLevels, parseLevels } from './level-text.js';
export {
  MAX_AUTHOR_LENGTH,
  MAX_COLUMNS,
  MAX_LEVELS,
  MAX_NAME_LENGTH,
  MAX_ROWS,
} from '../rules/limits.js';
export type { Round } from '../rules/index.js';
