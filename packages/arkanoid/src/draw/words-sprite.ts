import { textSprite, type Sprite } from '@lilypad-arcade/cabinet/drawing';
import { WORLD } from '../rules/state.js';
import { memoize } from './memoize.js';
import { INK } from './tones.js';

/** A line that fits the field. It is kept by its text, so each language has a sprite of its own. */
export const wordsSprite: (
  text: string,
  size: number,
  colour: string,
  outline?: string,
  maxWidth?: number,
) => Sprite = memoize(
  (
    text: string,
    size: number,
    colour: string,
    outline: string = INK,
    maxWidth: number = WORLD.width - 40,
  ) => textSprite(text, { size, colour, outline, maxWidth }),
);
