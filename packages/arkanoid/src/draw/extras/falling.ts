import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import { BONUSES } from '../../rules/content/bonuses.js';
import type { Extras } from '../../rules/state.js';
import { artSprite } from '../art.js';
import { bonusSprite } from '../content/bonus-sprite.js';
import { shownAt } from '../motion.js';

const WAKE = artSprite(30, 30, '#fff0,#fff6 1.4M0-14v20M8-6V9');
/** In a thicker shower, wakes would only be clutter. */
const MAX_WAKES = 10;

/** Draws the falling bonuses. Bad ones come last, so that no good one hides a danger. */
export function drawFalling({ falling }: Extras, frame: Frame): void {
  const wakes = !frame.reducedMotion && falling.length <= MAX_WAKES;
  for (const good of [true, false]) {
    for (const bonus of falling) {
      if (BONUSES[bonus.kind].good !== good) continue;
      const [x, y] = shownAt(bonus, frame);
      if (wakes) frame.stamp(WAKE, x, y - 19);
      frame.stamp(bonusSprite(bonus.kind), x, y);
    }
  }
}
