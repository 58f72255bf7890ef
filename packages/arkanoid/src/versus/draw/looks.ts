import { PLAYERS } from '@lilypad-arcade/cabinet/players';
import { CAPSULE_TONES } from '../../draw/content/capsules.js';
import { ORANGE, SILVER, type Tones } from '../../draw/tones.js';
import type { PowerKind } from '../../rules/index.js';

/** The tones of each player's things. */
export const PLAYER_TONES: readonly [Tones, Tones] = [
  ['#e2ffd4', PLAYERS[0].colour, '#2f8f35'],
  ['#ffe0f7', PLAYERS[1].colour, '#a8358c'],
];

/** The tones of each kind of capsule. */
export const POWER_TONES: Record<PowerKind, Tones> = {
  enlarge: CAPSULE_TONES.enlarge,
  laser: CAPSULE_TONES.laser,
  disrupt: CAPSULE_TONES.disrupt,
  fire: ORANGE,
  guard: SILVER,
};
