import type { Family } from '../ids.js';
import type { UpgradeTable } from '../upgrade.js';
import { BLASTS } from './blasts.js';
import { FORCE } from './force.js';
import { FORTRESS } from './fortress.js';
import { GUNS } from './guns.js';
import { LUCK } from './luck.js';
import { SHOAL } from './shoal.js';

/** What every upgrade does. */
export const UPGRADES: UpgradeTable<Family> = {
  ...SHOAL,
  ...GUNS,
  ...BLASTS,
  ...FORCE,
  ...FORTRESS,
  ...LUCK,
};
