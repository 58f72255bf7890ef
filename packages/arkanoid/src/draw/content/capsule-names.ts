import { defineMessage } from '@lilypad-arcade/cabinet/localize';
import type { CapsuleKind } from '../../rules/state.js';
import type { PowerKind } from '../../rules/versus/state.js';

/** What a capsule is called as it is caught. The letter that it bears is the same in every language. */
export const CAPSULE_NAMES: Record<CapsuleKind | PowerKind, string> = {
  slow: defineMessage('slow', { desc: 'A capsule that slows the ball.' }),
  catch: defineMessage('catch', { desc: 'A capsule that makes the paddle hold the ball.' }),
  enlarge: defineMessage('enlarge', { desc: 'A capsule that widens the paddle.' }),
  disrupt: defineMessage('disrupt', { desc: 'A capsule that splits the ball.' }),
  laser: defineMessage('laser', { desc: 'A capsule that arms the paddle.' }),
  break: defineMessage('break', { desc: 'A capsule that opens the exit.' }),
  player: defineMessage('player', { desc: 'A capsule that gives a life.' }),
  fire: defineMessage('fire', { desc: 'A capsule that sets the ball ablaze.' }),
  guard: defineMessage('guard', { desc: 'A capsule that stops one goal.' }),
};
