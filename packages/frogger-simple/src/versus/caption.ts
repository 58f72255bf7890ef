import { textSprite, type Sprite } from '@lilypad-arcade/cabinet/drawing';
import { INK } from '../draw/palette.js';

/** One line of outlined text, which is painted again only when it changes. */
export class Caption {
  #key = '';
  #sprite: Sprite | undefined;

  spriteOf(text: string, size: number, colour: string, maxWidth?: number): Sprite {
    const key = [text, size, colour, maxWidth].join();
    if (!this.#sprite || key !== this.#key) {
      this.#key = key;
      this.#sprite = textSprite(text, { size, colour, outline: INK, maxWidth });
    }
    return this.#sprite;
  }
}
