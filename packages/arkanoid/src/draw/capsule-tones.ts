import type { CapsuleKind } from '../rules/state.js';
import { BRICK_TONES, type Tones } from './brick.js';

/** The tones of each kind of capsule. */
export const CAPSULE_TONES: Record<CapsuleKind, Tones> = {
  slow: BRICK_TONES.O,
  catch: BRICK_TONES.G,
  enlarge: BRICK_TONES.B,
  disrupt: BRICK_TONES.C,
  laser: BRICK_TONES.R,
  break: BRICK_TONES.P,
  player: BRICK_TONES.S,
};
