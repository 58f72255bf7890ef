import type { Effect } from '@lilypad-arcade/sound';
import { phrase } from '../../phrase.js';
import type { CapsuleKind } from '../../rules/state.js';

/** The sound of collecting each of the campaign's capsules. */
export const CAPSULE_SOUNDS: Record<CapsuleKind, Effect> = {
  slow: phrase('triangle', 0.11, 'G5 E5 C5 G4'),
  catch: phrase('triangle', 0.06, 'C5 G5 E5 G5'),
  enlarge: phrase('square', 0.06, 'C4 G4 C5 G5'),
  disrupt: phrase('triangle', 0.04, 'C5 C6 E5 E6 G5 G6'),
  laser: phrase('square', 0.04, 'A4 E5 A4 E5 A5'),
  break: phrase('triangle', 0.07, 'D5 G5 A5 D6 G6'),
  player: phrase('triangle', 0.06, 'A4 C5 E5 A5'),
};
