import { UnrankedError } from '@lilypad-arcade/runs';
import { defineMessage, msg, translate } from '../../localize.js';
import { loadErrorCode, type LoadErrorCode } from '../run-source.js';

const ERRORS: Record<LoadErrorCode, string> = {
  damaged: defineMessage('This ghost is damaged, so you play without it.'),
  'not-a-replay': defineMessage('This ghost is damaged, so you play without it.'),
  'too-long': defineMessage('This run is too long to race, so you play without its ghost.'),
  'too-new': defineMessage(
    'This ghost comes from a newer version of the arcade, so you play without it.',
  ),
  missing: defineMessage('This ghost is not kept here, so you play without it.'),
  unavailable: defineMessage('This ghost cannot be loaded at the moment, so you play without it.'),
  'other-game': defineMessage('This ghost is from another game, so you play without it.'),
  'other-version': defineMessage('This ghost played under other rules, so you play without it.'),
};

/** One sentence on why there is no race. */
export function describeRaceError(error: unknown): string {
  if (error instanceof UnrankedError) {
    return msg('This ghost had a start of its own, so you play without it.');
  }
  return translate(ERRORS[loadErrorCode(error)]);
}
