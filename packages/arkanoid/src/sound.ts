import type { Soundtrack } from '@lilypad-arcade/cabinet';
import { clamp } from '@lilypad-arcade/geometry';
import type { Effect } from '@lilypad-arcade/sound';
import { BONUS_SOUNDS } from './draw/content/bonus-sounds.js';
import { BRICK_SOUNDS } from './draw/content/brick-sounds.js';
import { CAPSULE_SOUNDS } from './draw/content/capsule-sounds.js';
import type { Cue, MatchCue, MatchState, State, UpgradeCue } from './rules/index.js';
import { isUpgradeCue } from './rules/upgrades/cues.js';
import { EFFECTS } from './sound-effects.js';
import { tuneOf } from './tunes/index.js';
import { upgradeEffect } from './upgrades/sound.js';
import { matchEffect, matchTune } from './versus/sound.js';

/** The sound of Arkanoid. */
export const soundtrack: Soundtrack<State | MatchState, Cue | MatchCue | UpgradeCue> = {
  effect(cue) {
    if (isUpgradeCue(cue)) return upgradeEffect(cue);
    if ('player' in cue) return matchEffect(cue);
    if (cue.type === 'break') {
      const scale = BRICK_SOUNDS[cue.kind];
      return scale[clamp(cue.streak, 1, scale.length) - 1];
    }
    if (cue.type === 'capsule') return CAPSULE_SOUNDS[cue.kind];
    if (cue.type === 'bonus') return BONUS_SOUNDS[cue.kind];
    if (cue.type === 'boss-hit') return squawk(cue.damage);
    return EFFECTS[cue.type];
  },
  tune(state) {
    if ('players' in state) return matchTune(state);
    return state.interlude ? undefined : tuneOf(state);
  },
};

/** The boss's cry, which grows shriller with every hit. */
function squawk(damage: number): Effect {
  const pitch = 420 + damage * 35;
  return [
    { wave: 'sawtooth', pitch, slideTo: pitch / 2, seconds: 0.28, volume: 0.3 },
    { wave: 'sine', pitch: 130, slideTo: 45, seconds: 0.25, volume: 0.7 },
  ];
}
