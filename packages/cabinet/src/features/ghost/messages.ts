import { RecordError } from '@lilypad-arcade/engine';
import { ReplayError, UnrankedError } from '@lilypad-arcade/runs';

const ERRORS: Record<(ReplayError | RecordError)['code'], string> = {
  damaged: 'This ghost is damaged, so you play without it.',
  'not-a-replay': 'This ghost is damaged, so you play without it.',
  'too-long': 'This run is too long to race, so you play without its ghost.',
  'too-new': 'This ghost comes from a newer version of the arcade, so you play without it.',
  missing: 'This ghost is not kept here, so you play without it.',
  unavailable: 'This ghost cannot be loaded at the moment, so you play without it.',
  'other-game': 'This ghost is from another game, so you play without it.',
  'other-version': 'This ghost played under other rules, so you play without it.',
};

/** One sentence on why there is no race. */
export function describeRaceError(error: unknown): string {
  if (error instanceof UnrankedError) {
    return 'This ghost had a start of its own, so you play without it.';
  }
  const isKnown = error instanceof ReplayError || error instanceof RecordError;
  return ERRORS[isKnown ? error.code : 'damaged'];
}
