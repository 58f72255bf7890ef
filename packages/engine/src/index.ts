export { IDLE, type Command } from './command.js';
export { commandsOf } from './commands-of.js';
export { createLoop, type Clock, type Loop, type LoopSetup } from './loop.js';
export {
  choiceOption,
  integerOption,
  OptionError,
  standardOptions,
  type Option,
  type OptionTable,
  type StandardOptions,
} from './options.js';
export { createRandom, MAX_SEED, type Random } from './random.js';
export {
  TICKS_PER_SECOND,
  VERSUS_MODE,
  type BaseCue,
  type Bot,
  type Rules,
  type Status,
  type StepContext,
} from './rules.js';
export { hashText } from './hash-text.js';
export { withModes, type ModeRules } from './modes.js';
export { playRecord, playReplay } from './play.js';
export { createPlayback, type Playback } from './playback.js';
export { MAX_RECORD_TICKS, RecordError, type RunRecord } from './record.js';
export { restoreRun } from './restore.js';
export { createRun, type Run, type RunSetup } from './run.js';
export { SEATS, type Seat } from './seats.js';
export { SnapshotError, type Replay, type Snapshot } from './snapshot.js';
