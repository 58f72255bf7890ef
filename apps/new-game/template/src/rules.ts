import { standardOptions, type Rules } from '@lilypad-arcade/engine';
import {
  circleOverlapsBox,
  clamp,
  sin,
  type Box,
  type Circle,
  type Point,
} from '@lilypad-arcade/geometry';

export const WORLD = { width: 400, height: 500 };
export const BASKET_SPEED = 8;
const STAR_RADIUS = 14;
const STARS_PER_LEVEL = 8;
const SWAY = 24;

export type Action = 'left' | 'right';
export type Cue = { type: 'caught' | 'missed'; at: Point };

export interface Star extends Circle {
  /** The line around which it sways. */
  middle: number;
  previous: Point;
}

export interface State {
  basket: Box & { previousX: number };
  stars: Star[];
  ticksToNextStar: number;
  caught: number;
  score: number;
  level: number;
  lives: number;
}

export const rules: Rules<State, Action, Cue> = {
  id: 'my-game',
  version: 1,
  actions: ['left', 'right'],
  options: standardOptions({ levels: 99, lives: 3 }),

  create({ level, startScore: score, startLives: lives }) {
    const basket = { x: 200, previousX: 200, y: 448, width: 72, height: 20 };
    return { basket, stars: [], ticksToNextStar: 0, caught: 0, score, level, lives };
  },

  step(state, { held, pointer }, { random, emit }) {
    const { basket } = state;
    const push = Number(held.includes('right')) - Number(held.includes('left'));
    const wanted = pointer?.x ?? basket.x + push * BASKET_SPEED;
    basket.previousX = basket.x;
    basket.x = clamp(wanted, basket.width / 2, WORLD.width - basket.width / 2);

    if (--state.ticksToNextStar <= 0) {
      const place = { x: random.integer(50, WORLD.width - 50), y: -STAR_RADIUS };
      state.stars.push({ ...place, radius: STAR_RADIUS, middle: place.x, previous: place });
      state.ticksToNextStar = Math.max(18, 76 - 6 * state.level);
    }

    state.stars = state.stars.filter((star) => {
      star.previous = { x: star.x, y: star.y };
      star.y += Math.min(2.2 + 0.4 * state.level, 12);
      star.x = star.middle + SWAY * sin(star.y / 45);
      const at = { x: star.x, y: star.y };
      if (circleOverlapsBox(star, basket)) {
        emit({ type: 'caught', at });
        state.score += 10 * state.level;
        if (++state.caught % STARS_PER_LEVEL === 0) state.level++;
        return false;
      }
      if (star.y < WORLD.height) return true;
      emit({ type: 'missed', at });
      state.lives = Math.max(0, state.lives - 1);
      return false;
    });
  },

  status: ({ score, level, lives }) => ({
    score,
    level,
    lives,
    outcome: lives > 0 ? 'playing' : 'lost',
  }),
};
