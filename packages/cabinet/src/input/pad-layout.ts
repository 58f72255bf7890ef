import { actionOf, PAD, type Direction } from '@lilypad-arcade/input';
import type { Settings } from '@lilypad-arcade/storage';
import type { Game } from '../game.js';
import type { Device } from './controls.js';

const ARROW_KEYS = { up: 'ArrowUp', left: 'ArrowLeft', right: 'ArrowRight', down: 'ArrowDown' };

/** Where the on-screen pad has each of a game's actions. */
export interface PadLayout {
  arrows: { direction: Direction; action: string }[];
  others: string[];
}

/** The arrows are those of the game's D-pad, or else of its arrow keys. */
export function padLayout({ bindings: { buttons, keys }, rules }: Game): PadLayout {
  const arrows = (Object.keys(ARROW_KEYS) as Direction[]).flatMap((direction) => {
    const action = buttons
      ? actionOf(buttons, PAD[direction])
      : actionOf(keys, ARROW_KEYS[direction]);
    return action ? { direction, action } : [];
  });
  const others = rules.actions.filter((action) => !arrows.some((arrow) => arrow.action === action));
  return { arrows, others };
}

/** The side of the pad. A finger gets one unasked in a game that gestures alone cannot play. */
export function padHand(game: Game, settings: Settings, device: Device): Settings['touchPad'] {
  const { pad, pointer, press, tap, swipe = {} } = game.bindings;
  const gestures = [press, tap, ...Object.values(swipe)];
  const needed =
    pad ?? (!pointer && game.rules.actions.some((action) => !gestures.includes(action)));
  return settings.touchPad === 'off' && needed && device === 'touch' ? 'left' : settings.touchPad;
}
