export type { PostResult, SharedEntry, SharedTable } from './answers.js';
export { createScoreClient, type ScoreClient, type TableQuery } from './score-client.js';
export { ScoreServerError } from './server-error.js';
export {
  isShareable,
  SharedScores,
  type Delivery,
  type SharedScoresSetup,
} from './shared-scores.js';
export type { WithSharedStorage } from './waiting-runs.js';
export { SharedTables, type SharedStanding } from './shared-tables.js';
