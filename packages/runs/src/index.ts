export { MAX_NAME_CODE_UNITS } from '@lilypad-arcade/storage';
export { readChallenge, type Challenge } from './challenge.js';
export { challengeQuery } from './challenge-query.js';
export { dailyStreak, daysBefore, msUntilNextDay, parseScoreTable, playedDays } from './daily.js';
export { asUnsaved } from './entries.js';
export type { Phase, RunError, RunEvent, RunMetadata, RunSubject } from './events.js';
export { opensAt } from './find-save.js';
export { keepSnapshots, type SnapshotSetup } from './history.js';
export { LinkQuery } from './link-query.js';
export { noteMissedRuns } from './missed-runs.js';
export { Persistence, type EnteredRun, type PersistenceSetup } from './persistence.js';
export { planRun, type RunConfig, type RunPlan, type RunRequest } from './plan.js';
export { fitName, UNNAMED } from './player-name.js';
export { GatedRunManager } from './races/gated-run-manager.js';
export { UnrankedError, type Ghost, type RivalRun } from './races/ghost.js';
export { Race, type RaceSetup, type Standing } from './races/race.js';
export { canChallenge, challengeOutcome, isRanked } from './ranking.js';
export { MAX_LINK_LENGTH, packRun, unpackRun } from './replays/packed-run.js';
export { playThrough, type PlayThroughSetup } from './replays/play-through.js';
export { ReplayError } from './replays/replay-error.js';
export { readReplayFile, replayFile } from './replays/replay-file.js';
export type { SharedRun } from './replays/shared-run.js';
export { createRewinder } from './rewinder.js';
export { createRunManager, RunManager } from './run-manager.js';
export type { RunManagerSetup } from './run-manager-types.js';
export * from './shared/index.js';
export { canStartAt } from './start-levels.js';
export { createStepper, type Stepper } from './stepper.js';
export {
  StorageClient,
  type RunStorage,
  type StorageNews,
  type UnrankedRun,
} from './storage-client.js';
export {
  isInMainTable,
  modeOf,
  scoreTable,
  STANDARD_MODE,
  utcDay,
  type TableVariant,
  type Terms,
} from './terms.js';
