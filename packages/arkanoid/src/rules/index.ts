import { withModes, type Rules } from '@lilypad-arcade/engine';
import { extraRules } from './effects/level-sets.js';
import type { Options } from './options.js';
import { createSoloRules } from './solo.js';
import type { Action, Cue, State } from './state.js';
import { upgradeRules } from './upgrades/index.js';
import { matchRules } from './versus/index.js';

export type { Options } from './options.js';
export type { Round } from './rounds.js';
export type {
  Action,
  ActiveBonus,
  Ball,
  Bonus,
  BonusKind,
  Boss,
  Brick,
  BrickKind,
  Capsule,
  CapsuleKind,
  Cue,
  Enemy,
  EnemyKind,
  Extras,
  Fuse,
  Gate,
  Grid,
  Laser,
  Moving,
  Paddle,
  PaddleMode,
  Spit,
  State,
  Swarm,
} from './state.js';
export { FAMILIES, type Family, type UpgradeId } from './upgrades/ids.js';
export type { Choice, UpgradeCue, UpgradeState } from './upgrades/state.js';
export type {
  MatchBall,
  MatchCapsule,
  MatchCue,
  MatchPlayer,
  MatchState,
  PowerKind,
} from './versus/state.js';

/** The rules of Arkanoid. A run's state is an `UpgradeState` in mode `upgrades`, and a `MatchState` in `versus`. */
export const rules: Rules<State, Action, Cue, Options> = withModes(
  createSoloRules(() => extraRules),
  { upgrades: upgradeRules, versus: matchRules },
);
