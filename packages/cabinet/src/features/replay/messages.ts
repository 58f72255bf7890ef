import { defineMessage, type Message } from '../../localize.js';
import { loadErrorCode, type LoadErrorCode } from '../run-source.js';

const SENTENCES: Record<LoadErrorCode, string> = {
  damaged: defineMessage('This replay is damaged, so ask for it again.'),
  'too-long': defineMessage('This replay is too long to open.'),
  'too-new': defineMessage('This replay comes from a newer version of the arcade.'),
  'not-a-replay': defineMessage('This file is not a replay.'),
  missing: defineMessage('This replay is not kept here.'),
  unavailable: defineMessage('This replay cannot be loaded at the moment.'),
  'other-game': defineMessage('This replay is of another game.'),
  'other-version': defineMessage(
    'This replay was played under other rules, so it cannot be shown.',
  ),
};

/** One sentence for the player, on why a run cannot be watched. */
export function describeReplayError(error: unknown): Message {
  return SENTENCES[loadErrorCode(error)];
}
