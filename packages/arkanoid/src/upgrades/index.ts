import type { ModeParts } from '@lilypad-arcade/cabinet';
import { defineMessage } from '@lilypad-arcade/cabinet/localize';
import type { Action, Cue } from '../rules/state.js';
import type { UpgradeCue, UpgradeState } from '../rules/upgrades/state.js';
import { createView } from './draw/index.js';
import { narrate } from './words.js';

export { upgradeRules as rules } from '../rules/upgrades/index.js';

/** What the cabinet shows of a run with upgrades. */
export const parts: ModeParts<UpgradeState, Action, Cue | UpgradeCue> = {
  goal: defineMessage('Break the walls, and take an upgrade after each.'),
  createView,
  narrate,
};
