import type { Bot } from '@lilypad-arcade/engine';
import type { Action, MatchState, State } from '../rules/index.js';
import { nextKeyVelocity } from '../rules/paddle.js';
import { pickKin, withChoices } from '../upgrades/chooser.js';
import { playingEitherMode } from '../versus/seat-view.js';
import { aim } from './aim.js';
import { weighBonuses } from './bonuses.js';
import { avoidExit, dodgeSpits, fetchCapsule } from './detours.js';
import { hasGun, isFrozen, type Field } from './field.js';
import { nextLanding } from './landing.js';

/** How often it looks at the field and thinks again. */
const GLANCE_TICKS = 8;
/** How long a finger rests between letting go of a key and the next press. */
const REST_TICKS = 6;
/** It launches once a held ball has this long left to wait. */
const LAUNCH_TICKS_LEFT = 140;
/** It only picks its shot once the ball is due this soon. */
const AIM_TICKS = 60;
/** It taps a key to bring back a vanishing paddle that has faded to this. */
const FAINT = 0.6;

/**
 * Makes a player that uses only the keys, at a human pace, and aims its returns at bricks. In a match
 * it takes the seat of `player`, by default the first.
 */
export function createBot(seat?: { player: number }): Bot<State | MatchState, Action> {
  let shot: { landingX: number; width: number; x: number } | undefined;
  let targetX = 0;
  let glanceTicks = 0;
  let restTicks = 0;
  let firing = false;

  function chooseTarget(state: Field): number {
    const { x, width } = state.paddle;
    const landing = nextLanding(state);
    if (!landing) return weighBonuses(state, x);
    // It keeps to a shot for as long as the ball keeps to its course.
    if (landing.ticks > AIM_TICKS) shot = undefined;
    else if (shot?.width !== width || Math.abs(shot.landingX - landing.x) > 1) {
      shot = { landingX: landing.x, width, x: aim(state, landing) };
    }
    const goal = fetchCapsule(state, shot?.x ?? landing.x, landing);
    return dodgeSpits(state, avoidExit(state, weighBonuses(state, goal, landing)));
  }

  function steer(state: Field): Action | undefined {
    const { paddle, extras } = state;
    if (--restTicks > 0 || isFrozen(state)) return undefined;
    const gap = targetX - paddle.x;
    const stride = nextKeyVelocity(paddle.keyVelocity, Math.sign(gap));
    const isAway = Math.abs(gap) > Math.abs(stride) / 2 && gap * paddle.keyVelocity >= 0;
    if (isAway || (extras && extras.presence < FAINT)) return gap < 0 ? 'left' : 'right';
    if (paddle.keyVelocity !== 0) restTicks = REST_TICKS;
    return undefined;
  }

  const play = playingEitherMode(seat?.player, (state) => {
    const { paddle, balls } = state;
    if (--glanceTicks <= 0) {
      targetX = chooseTarget(state);
      glanceTicks = GLANCE_TICKS;
    }
    const key = steer(state);
    const held = key ? [key] : [];
    const pressed = key && paddle.keyVelocity === 0 ? [key] : [];

    const hold = balls.find((ball) => ball.hold)?.hold;
    const fire = hold ? hold.ticksLeft <= LAUNCH_TICKS_LEFT : hasGun(state);
    if (fire) held.push('fire');
    if (fire && !firing) pressed.push('fire');
    firing = fire;
    return { held, pressed };
  });
  return withChoices(play, pickKin);
}
