import type { Effect } from '@lilypad-arcade/sound';
import type { BrickKind } from '../../rules/state.js';
import { BREAKS } from '../../sound-effects.js';

const STONE = withBreak({ wave: 'noise', pitch: 900, slideTo: 300, seconds: 0.14, volume: 0.3 });
const GLASS = withBreak({ wave: 'sine', pitch: 3140, seconds: 0.3, volume: 0.16 });
const SAP = withBreak({ wave: 'sine', pitch: 'G4', slideTo: 'G3', seconds: 0.12, volume: 0.35 });
const IRON = withBreak({ wave: 'sawtooth', pitch: 220, slideTo: 70, seconds: 0.25, volume: 0.2 });
/** A hiss alone, since the blast follows. */
const FUSE: Effect[] = [[{ wave: 'noise', pitch: 7000, seconds: 0.15, volume: 0.3 }]];

/** The sound of breaking each brick, on every note of a streak. */
export const BRICK_SOUNDS: Record<BrickKind, readonly Effect[]> = {
  W: BREAKS,
  O: BREAKS,
  C: BREAKS,
  G: BREAKS,
  R: BREAKS,
  B: BREAKS,
  P: BREAKS,
  Y: BREAKS,
  S: BREAKS,
  '#': IRON,
  K: BREAKS,
  1: STONE,
  2: STONE,
  3: STONE,
  V: GLASS,
  H: SAP,
  I: SAP,
  J: SAP,
  '*': FUSE,
  '!': SAP,
  '=': IRON,
  '@': IRON,
};

/** The usual sounds, with the tone of a material added to each. */
function withBreak(tone: Effect[number]): Effect[] {
  return BREAKS.map((effect) => [...effect, tone]);
}
