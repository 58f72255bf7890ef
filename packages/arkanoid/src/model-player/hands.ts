import type { Command } from '@lilypad-arcade/engine';
import type { HumanLimits } from '@lilypad-arcade/engine/model-player';
import { clamp } from '@lilypad-arcade/geometry';
import type { Action, Paddle } from '../rules/index.js';
import { nextKeyVelocity } from '../rules/paddle.js';
import type { Sight } from './sight.js';

/** Takes the paddle a tick nearer to a place. It knows where its own moves have put the paddle. */
export type Hand = (paddle: Paddle, place: number) => Command<Action>;

/** A hand covers this share of the way in a tick, so it slows as it arrives, up to a top speed. */
const HAND_SHARE = 0.3;
const HAND_SPEED = 20;
const HAND_ACCELERATION = 2;
/** How long a finger rests between letting go of a key and the next press. */
const REST_TICKS = 5;
/** A smaller gap is not worth a press. */
const NEAR_ENOUGH = 3;

/** A hand on a mouse, or a thumb on glass. */
export function createPointerHand(): Hand {
  let speed = 0;
  return ({ x, y }, place) => {
    const wanted = clamp((place - x) * HAND_SHARE, -HAND_SPEED, HAND_SPEED);
    // Slowing down is quicker than getting going.
    const limit = Math.max(speed * Math.sign(wanted), 0) + HAND_ACCELERATION;
    speed = clamp(wanted, -limit, limit);
    return { held: [], pressed: [], pointer: { x: x + speed, y } };
  };
}

/** A finger on each key. One that has let go needs a while, of varying length, to press again. */
export function createKeyHand(limits: HumanLimits<Sight>): Hand {
  const restTicks = { left: 0, right: 0 };
  return ({ x, keyVelocity }, place) => {
    const gap = place - x;
    const key = gap < 0 ? 'left' : 'right';
    restTicks.left--;
    restTicks.right--;
    if (keyVelocity !== 0) {
      const stride = nextKeyVelocity(keyVelocity, Math.sign(keyVelocity));
      if (gap / stride > 0.5) return { held: [key], pressed: [] };
      restTicks[stride < 0 ? 'left' : 'right'] = REST_TICKS + limits.timingError();
    }
    const keys: Action[] = restTicks[key] <= 0 && Math.abs(gap) > NEAR_ENOUGH ? [key] : [];
    return { held: keys, pressed: keys };
  };
}
