import { createRandom, MAX_SEED, type Random } from './random.js';
import { TICKS_PER_SECOND, type Bot } from './rules.js';

/** How late a model player sees the screen, and how imprecisely it acts. Errors are standard deviations. */
export interface Skill {
  /** How long ago the screen was as the player now sees it. */
  delayMs: number;
  /** How far from the intended moment a press lands. */
  timingNoiseMs: number;
  /** How far it misjudges a place, in world units. */
  aimError: number;
}

/** The three model players. Their figures are assumptions about people, not measurements of any. */
export const SKILLS: Readonly<Record<'novice' | 'regular' | 'expert', Skill>> = {
  novice: { delayMs: 300, timingNoiseMs: 60, aimError: 20 },
  regular: { delayMs: 275, timingNoiseMs: 55, aimError: 14 },
  expert: { delayMs: 250, timingNoiseMs: 50, aimError: 8 },
};

/** Makes a game's model player for one run. The seed is that of its errors, not of the run. */
export type CreateModelPlayer<State = unknown, Action extends string = string> = (setup: {
  skill: Skill;
  seed: number;
  /** Its seat in a match: 0, which is the default, or 1. */
  player?: number;
}) => Bot<State, Action>;

/** The limits of one model player. */
export interface HumanLimits<Sight> {
  /** The skill's delay, in whole ticks. */
  readonly delayTicks: number;
  /** The generator of this player's errors. It is not the run's. */
  readonly random: Random;
  /**
   * Takes what is drawn now, once a tick, and returns what was drawn `delayTicks` ago. There is
   * nothing until then. A sight must not change afterwards, so it cannot be the live state.
   */
  seeLate(sight: Sight): Sight | undefined;
  /** How many ticks late the next press will be. A negative one is early. */
  timingError(): number;
  /** How far off the next aim will be, in world units. */
  aimError(): number;
}

const TICKS_PER_MS = TICKS_PER_SECOND / 1000;

/** Makes the delay and the errors that every game's model player goes through. */
export function createHumanLimits<Sight>(skill: Skill, seed: number): HumanLimits<Sight> {
  // Not the seed itself: given the run's own, its errors would follow the run's random numbers.
  const random = createRandom(createRandom(~seed).integer(0, MAX_SEED));
  const delayTicks = Math.round(skill.delayMs * TICKS_PER_MS);
  const sights: Sight[] = [];
  return {
    delayTicks,
    random,
    seeLate: (sight) => (sights.push(sight) > delayTicks ? sights.shift() : undefined),
    timingError: () => Math.round(normal(random) * skill.timingNoiseMs * TICKS_PER_MS),
    aimError: () => normal(random) * skill.aimError,
  };
}

/** A sum of twelve is close to normal, and unlike a logarithm is the same in every engine. */
function normal(random: Random): number {
  let sum = -6;
  for (let count = 0; count < 12; count++) sum += random.next();
  return sum;
}
