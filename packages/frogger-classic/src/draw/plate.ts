import { fillBox, textSprite, type Frame, type Sprite } from '@lilypad-arcade/cabinet/drawing';
import { WALL_WIDTH, WORLD } from '../rules/world.js';
import { PALETTE } from './palette.js';

/** A plate just fits the timer's strip, the one place where it hides no play. */
const WIDTH = WORLD.width - 2 * WALL_WIDTH;
const HEIGHT = 38;

/** Shows one line at a time on a plate as wide as the field. */
export class Plate {
  #sprite: Sprite | undefined;

  /** It fades as `ticks` nears 0. */
  show(line: string, colour: string, y: number, ticks: number, { stamp }: Frame): void {
    if (this.#sprite?.revision !== line) this.#sprite = plateSprite(line, colour);
    stamp(this.#sprite, WORLD.width / 2, y, { opacity: ticks / 6 });
  }
}

function plateSprite(line: string, colour: string): Sprite {
  const text = textSprite(line, { size: 18, colour: PALETTE.text, maxWidth: WIDTH - 36 });
  return {
    width: WIDTH,
    height: HEIGHT,
    revision: line,
    paint(context) {
      fillBox(context, colour, 0, 0, WIDTH, HEIGHT, HEIGHT / 2);
      fillBox(context, PALETTE.night, 0, 0, WIDTH - 5, HEIGHT - 5, HEIGHT / 2 - 2);
      text.paint(context);
    },
  };
}
