import type { CapsuleKind } from '../../rules/state.js';
import { BLUE, CYAN, GREEN, ORANGE, PINK, RED, SILVER, type Tones } from '../tones.js';

/** The tones of each of the campaign's capsules. It bears the first letter of its kind. */
export const CAPSULE_TONES: Record<CapsuleKind, Tones> = {
  slow: ORANGE,
  catch: GREEN,
  enlarge: BLUE,
  disrupt: CYAN,
  laser: RED,
  break: PINK,
  player: SILVER,
};
