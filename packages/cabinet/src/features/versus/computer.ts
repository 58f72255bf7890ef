import {
  IDLE,
  VERSUS_MODE,
  type Bot,
  type Command,
  type Run,
  type Seat,
} from '@lilypad-arcade/engine';
import { SKILLS } from '@lilypad-arcade/engine/model-player';
import { inMode } from '../../game-modes.js';
import type { Game } from '../../game.js';
import type { Strength } from './seating.js';

/** Makes what gives the computer's command for a seat, once a tick. */
export function computerAt(game: Game, player: Seat): (run: Run, strength: Strength) => Command {
  let latest:
    { run: Run; strength: Strength; tick: number; bot: Bot<never> | undefined } | undefined;
  return (run, strength) => {
    // A model player counts on seeing every tick of one run.
    if (latest?.run !== run || latest.strength !== strength || latest.tick !== run.tick) {
      const setup = { skill: SKILLS[strength], seed: (run.seed + player) >>> 0, player };
      latest = {
        run,
        strength,
        tick: run.tick,
        bot: inMode(game, VERSUS_MODE).createComputer?.(setup),
      };
    }
    latest.tick++;
    return latest.bot?.(run.state as never) ?? IDLE;
  };
}
