import { textSprite, type Frame } from '@lilypad-arcade/cabinet/drawing';
import { memoize } from '../../draw/memoize.js';
import { glowSprite } from '../../draw/glow.js';
import { ease } from '../../draw/motion.js';
import { WORLD } from '../../rules/state.js';
import type { UpgradeId } from '../../rules/upgrades/ids.js';
import { heldUpgrades } from '../../rules/upgrades/holding.js';
import type { UpgradeState } from '../../rules/upgrades/state.js';
import { iconSprite, INK } from './icons.js';

const RADIUS = 12;
const PITCH = 30;
/** Below the paddle, where it hides no brick and no ball that can still be saved. */
const TRAY_Y = 620;
const GLOW_SECONDS = 0.7;
/** The boss marks his targets in the tray's place, so it fades this far as he takes aim. */
const FADE_FOR_AIM = 0.75;

const GLOW = glowSprite('#ffffff', 50, 50);
const countSprite = memoize((stacks: number) =>
  textSprite(String(stacks), { size: 10, colour: '#fff', outline: INK }),
);

/** The row of icons that shows what the player holds. One lights up as its upgrade acts. */
export class Tray {
  /** How brightly each icon is lit, which falls from 1 to 0. */
  readonly #glows = new Map<UpgradeId, number>();

  /** Does nothing to one that is still lit, so that a busy upgrade cannot flicker. */
  light(id: UpgradeId): void {
    if (!this.#glows.get(id)) this.#glows.set(id, 1);
  }

  draw(state: UpgradeState, { stamp, elapsedSeconds, reducedMotion }: Frame): void {
    const held = heldUpgrades(state);
    const pitch = Math.min(PITCH, (WORLD.width - RADIUS) / held.length);
    const shown = 1 - FADE_FOR_AIM * ease(state.boss?.warning?.progress ?? 0, 0, 0.25);
    for (const [place, [id, stacks]] of held.entries()) {
      const x = WORLD.width / 2 + (place - (held.length - 1) / 2) * pitch;
      const glow = Math.max(0, (this.#glows.get(id) ?? 0) - elapsedSeconds / GLOW_SECONDS);
      this.#glows.set(id, glow);
      if (glow > 0 && !reducedMotion) stamp(GLOW, x, TRAY_Y, { opacity: glow * shown });
      const opacity = state.choice ? 1 : (0.75 + glow / 4) * shown;
      stamp(iconSprite(id, RADIUS), x, TRAY_Y, { opacity });
      if (stacks > 1) stamp(countSprite(stacks), x + 9, TRAY_Y + 9, { opacity: shown });
    }
  }
}
