import type { Effect } from '@lilypad-arcade/sound';
import { phrase } from '../phrase.js';
import { FAMILY_OF, type Family } from '../rules/upgrades/ids.js';
import type { UpgradeCue } from '../rules/upgrades/state.js';

const OFFER = phrase('triangle', 0.085, 'G4 C5 E5');
/** It rises from left to right, so that the cursor's place can be heard. */
const CURSOR = ['C5', 'E5', 'G5'].map((pitch): Effect => [
  { wave: 'triangle', pitch, seconds: 0.07, volume: 0.4 },
]);

const TAKE: Readonly<Record<Family, Effect>> = {
  shoal: phrase('sine', 0.05, 'C5 G5 E5 C6 G5 E6'),
  guns: phrase('square', 0.06, 'G4 G4 D5 D5 G5'),
  blasts: [
    { wave: 'noise', pitch: 900, slideTo: 120, seconds: 0.35, volume: 0.3 },
    ...phrase('triangle', 0.08, 'A3 E4 A4'),
  ],
  force: phrase('square', 0.1, 'C3 G3 C4'),
  fortress: phrase('triangle', 0.11, 'C4 E4 G4 C5'),
  luck: phrase('sine', 0.06, 'E6 . E6 A6'),
};

/** The effect that answers a cue of mode `upgrades`. An upgrade that acts is heard by what it does. */
export function upgradeEffect(cue: UpgradeCue): Effect | undefined {
  if (cue.type === 'offer') return OFFER;
  if (cue.type === 'cursor') return CURSOR[cue.card];
  return cue.type === 'take' ? TAKE[FAMILY_OF[cue.upgrade]] : undefined;
}
