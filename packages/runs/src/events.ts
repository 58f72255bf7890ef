import type { BaseCue, Run } from '@lilypad-arcade/engine';
import type { Terms } from './terms.js';

/** Where a cabinet is in the life of a run. */
export type Phase = 'ready' | 'playing' | 'paused' | 'over';

/** A run's id and terms. The id stays the same through rewinds, saves and reloads. */
export interface RunMetadata extends Terms {
  id: string;
}

/** Why a game cannot be played: a bad option, an exception in the game, or art that did not arrive. */
export interface RunError {
  code: 'bad-option' | 'crashed' | 'not-loaded';
  /** The exception behind it. It is for programmers, not for players. */
  cause: unknown;
}

/** The run that an event is about. It need not be the current one by the time it is read. */
export interface RunSubject {
  run: Run;
  metadata: RunMetadata;
}

/**
 * What has happened in a run manager. After `prepare`, `restore` and `rewind` another moment shows.
 * A `checkpoint` is a moment worth saving, and a `change` is one of speed or of the next run.
 */
export type RunEvent =
  | { type: 'prepare' | 'restore' | 'rewind' | 'change' }
  | { type: 'fail'; error: RunError }
  | ({ type: 'pause' | 'resume' | 'over' | 'checkpoint' } & RunSubject)
  | ({ type: 'start'; from: Phase; previousId: string } & RunSubject)
  | ({ type: 'tick'; cues: readonly BaseCue[] } & RunSubject);
