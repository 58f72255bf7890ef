import { clamp, type Point } from '@lilypad-arcade/geometry';
import { CAPSULE_SIZE } from '../capsules.js';
import { leaning, startAt } from '../motion.js';
import { serveBall } from '../serve.js';
import type { Ball, BonusKind } from '../state.js';
import type { EffectState, Play } from './effect.js';

/** No more balls than this are ever in play. */
export const MAX_BALLS = 16;
/** The least and the greatest `growth`. */
const GROWTH_RANGE = [-2, 4] as const;

const SPLIT_LEAN = [0.2, 0.8] as const;

/** Sends one more ball up, from the paddle or from where another is, if there is room for it. */
export function addBall({ state, context }: Play, from?: Ball): void {
  if (state.balls.length >= MAX_BALLS) return;
  const { random } = context;
  const ball: Ball = { ...serveBall(state.paddle, random), hold: null };
  if (from) {
    const lean = random.between(...SPLIT_LEAN) * (from.direction.x < 0 ? 1 : -1);
    Object.assign(ball, startAt(from.x, from.y), { direction: leaning(lean, -1) });
  }
  state.balls.push(ball);
}

/** Lets a bonus fall from a place. */
export function dropBonus({ extras }: EffectState, kind: BonusKind, { x, y }: Point): void {
  extras.falling.push({ ...startAt(x, y), ...CAPSULE_SIZE, kind });
}

/** Makes the paddle some steps longer, or shorter, until the life or the round ends. */
export function growPaddle({ extras }: EffectState, steps: number): void {
  extras.growth = clamp(extras.growth + steps, ...GROWTH_RANGE);
}
