export type { PostResult, SharedEntry, SharedTable } from './answers.js';
export { createScoreClient, type ScoreClient, type TableQuery } from './score-client.js';
export { ScoreServerError } from './server-error.js';
