import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import type { Laser } from '../rules/state.js';
import { artSprite } from './art.js';
import { shownAt } from './motion.js';

const LASER = artSprite(12, 44, '#f44,#f44,#f440 M0-8l5 6-3 24H0;#fd9 2M0-3v12');

/** Draws the paddle's shots. */
export function drawLasers(lasers: readonly Laser[], frame: Frame): void {
  for (const laser of lasers) frame.stamp(LASER, ...shownAt(laser, frame));
}
