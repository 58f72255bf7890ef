import {
  fillPath,
  strokePath,
  verticalGradient,
  type Sprite,
} from '@lilypad-arcade/cabinet/drawing';
import { BONUSES } from '../../rules/content/bonuses.js';
import type { BonusKind } from '../../rules/state.js';
import { memoize } from '../memoize.js';
import { INK } from '../tones.js';
import { BONUS_ART } from './bonuses.js';
import { paintSign } from './signs.js';

/** The colour of all that is bad for the player. */
export const BAD_COLOUR = '#ff4f5e';

const PILL = 'M-8-10H8a10 10 0 0 1 0 20H-8a10 10 0 0 1 0-20z';
const THORNS =
  'M-20 0l5-3.5-3-6.5 7 1.5 3.5-5 3.8 4.5L0-14l3.7 5 3.8-4.5 3.5 5 7-1.5-3 6.5L20 0l-5 3.5 3 6.5-7-1.5-3.5 5L3.7 9 0 14l-3.7-5-3.8 4.5-3.5-5-7 1.5 3-6.5z';
const DIAMOND = 'M-19 0 0-13 19 0 0 13z';

/**
 * A bonus, up to 44 by 32. A good one is a smooth, bright pill, a bad one is dark and has thorns, and one
 * that may be either is a diamond. Each is made once.
 */
export const bonusSprite: (kind: BonusKind) => Sprite = memoize((kind: BonusKind) => ({
  // Empty pixels cost as much to stamp as any.
  ...(BONUSES[kind].good ? { width: 40, height: 24 } : { width: 44, height: 32 }),
  paint(context) {
    const { tones, sign } = BONUS_ART[kind];
    const [light, body, dark] = tones;
    const { good, gamble } = BONUSES[kind];
    const bad = !good && !gamble;
    const unsure = gamble ? DIAMOND : THORNS;
    const outline = good ? PILL : unsure;
    const fill = bad ? ['#5a1024', '#1c0612', '#3c0a1c'] : [body, light, body, body, dark];
    strokePath(context, INK, 3.8, outline);
    fillPath(context, verticalGradient(context, -10, 10, fill), outline);
    strokePath(context, bad ? BAD_COLOUR : '#ffffffdd', 1.4, outline);
    paintSign(context, sign, bad ? light : '#fff');
  },
}));
