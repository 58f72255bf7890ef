import type { BaseCue } from '@lilypad-arcade/engine';
import type { UpgradeCue } from './state.js';

const TYPES: Record<UpgradeCue['type'], true> = {
  offer: true,
  cursor: true,
  take: true,
  act: true,
};

/** Whether a cue is one that only mode `upgrades` has. */
export function isUpgradeCue(cue: BaseCue): cue is UpgradeCue {
  return cue.type in TYPES;
}
