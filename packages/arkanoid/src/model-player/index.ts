import { createRandom, IDLE } from '@lilypad-arcade/engine';
import {
  createHumanLimits,
  type CreateModelPlayer,
  type HumanLimits,
} from '@lilypad-arcade/engine/model-player';
import { isFrozen } from '../bot/field.js';
import type { Action, MatchState, State } from '../rules/index.js';
import { withChoices } from '../upgrades/chooser.js';
import { playingEitherMode } from '../versus/seat-view.js';
import { createKeyHand, createPointerHand, type Hand } from './hands.js';
import { choosePlace } from './intent.js';
import { createEyes, type Sight } from './sight.js';

export { withChoices, type PickCard } from '../upgrades/chooser.js';

/** How often it presses fire, while there is something to launch or to shoot. */
const FIRE_TICKS = 20;
/** How far to each side it rocks a vanishing paddle, and for how long. */
const ROCKING = 5;
const ROCKING_TICKS = 14;

/** Makes a model of a person who steers with a mouse or a thumb. */
export const createModelPlayer: CreateModelPlayer<State | MatchState, Action> =
  modelWith(createPointerHand);

/** Makes a model of a person who steers with the keys. */
export const createKeyboardModelPlayer: CreateModelPlayer<State | MatchState, Action> =
  modelWith(createKeyHand);

function modelWith(
  createHand: (limits: HumanLimits<Sight>) => Hand,
): CreateModelPlayer<State | MatchState, Action> {
  return ({ skill, seed, player }) => {
    const limits = createHumanLimits<Sight>(skill, seed);
    const look = createEyes();
    const hand = createHand(limits);
    let falling = 0;
    let error = 0;
    let hesitationTicks = 0;
    let armedTicks = 0;
    let place: number | undefined;

    const play = playingEitherMode(player, (state) => {
      const sight = limits.seeLate(look(state));
      if (!sight) return IDLE;
      // Each time a ball turns, it judges afresh, and may be slow to.
      const nowFalling = sight.balls.filter(({ velocity }) => velocity.y > 0).length;
      if (nowFalling !== falling) {
        falling = nowFalling;
        error = limits.aimError();
        hesitationTicks = limits.timingError();
      }
      if (hesitationTicks-- <= 0 || place === undefined) {
        const wanted = choosePlace(sight, limits.delayTicks, state.paddle.x);
        place = wanted + (sight.balls.length > 0 ? error : 0);
      }
      const side = Math.floor(state.roundTicks / ROCKING_TICKS) % 2 === 0 ? -1 : 1;
      const rocking = sight.vanishing ? side * ROCKING : 0;
      const command = isFrozen(state) ? IDLE : hand(state.paddle, place + rocking);
      const fire = sight.armed && ++armedTicks % FIRE_TICKS === 0;
      return {
        ...command,
        held: sight.holdsFire ? [...command.held, 'fire'] : command.held,
        pressed: fire ? [...command.pressed, 'fire'] : command.pressed,
      };
    });
    // It has no taste in upgrades.
    const whim = createRandom(~seed);
    return withChoices(play, (offers) => whim.integer(0, offers.length - 1));
  };
}
