import type { StepContext } from '@lilypad-arcade/engine';
import type { Round } from './rounds.js';
import type { Cue } from './state.js';

/** What a tick may use besides the state and the command. */
export type Context = StepContext<Cue, { rounds: readonly Round[] | null }>;
