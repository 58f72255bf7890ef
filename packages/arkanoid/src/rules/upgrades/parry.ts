import type { Effect } from '../effects/effect.js';
import { LASER_SPEED } from '../lasers.js';
import { ballSpeed } from '../speed.js';

/**
 * A bolt that meets a falling ball is spent, and knocks it back up. Without this, guns would only
 * shorten the rounds, while the other families also keep a ball in play.
 */
export const PARRY: Effect = {
  onTick({ state, context }) {
    const { balls, lasers } = state;
    // No bolt can pass a ball between two ticks without coming this near below it.
    const closing = LASER_SPEED + ballSpeed(state);
    for (const { x, y, radius, direction, hold } of balls) {
      if (hold || direction.y <= 0) continue;
      const bolt = lasers.findIndex(
        (laser) =>
          laser.y > y && laser.y - y <= closing && Math.abs(laser.x - x) <= radius + laser.radius,
      );
      if (bolt < 0) continue;
      lasers.splice(bolt, 1);
      direction.y = -direction.y;
      context.emit({ type: 'wall', x, y });
    }
  },
};
