import type { Frame, Sprite } from '@lilypad-arcade/cabinet/drawing';
import { WORLD, type Grid } from '../rules/state.js';
import { byline, fitText } from './user-text.js';

/** Between the paddle and the floor, where no brick can be. */
const CAPTION_Y = 618;
const WIDTH = WORLD.width - 16;
const GAP = 16;
const SIZES = { size: 15, minSize: 12.5 };

/** Keeps a level's name and author in view through its play. */
export class Caption {
  #sprite: Sprite | undefined;

  draw({ name, author = '' }: Grid, { stamp }: Frame): void {
    const revision = `${name}\n${author}`;
    if (this.#sprite?.revision !== revision)
      this.#sprite = { ...captionSprite(name, author), revision };
    stamp(this.#sprite, WORLD.width / 2, CAPTION_Y);
  }
}

function captionSprite(name: string, author: string): Sprite {
  return {
    width: WIDTH,
    // It also cuts off accents that are piled too high.
    height: 20,
    paint(context) {
      context.textBaseline = 'middle';
      const nameWidth = fitText(context, name, { ...SIZES, maxWidth: WIDTH / 2 }).width;
      const credit = fitText(context, author && byline(author), {
        ...SIZES,
        maxWidth: WIDTH - GAP - nameWidth,
      });
      context.textAlign = 'right';
      context.fillStyle = '#b9c2e8';
      context.fillText(credit.text, WIDTH / 2, 0);

      const title = fitText(context, name, { ...SIZES, maxWidth: WIDTH - GAP - credit.width });
      context.textAlign = 'left';
      context.fillStyle = '#f2f5ff';
      context.fillText(title.text, -WIDTH / 2, 0);
    },
  };
}
