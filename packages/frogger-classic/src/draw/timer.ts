import {
  drawText,
  fillBox,
  textSprite,
  type Frame,
  type Sprite,
} from '@lilypad-arcade/cabinet/drawing';
import { defineMessage, translate } from '@lilypad-arcade/cabinet/localize';
import { TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import { HURRY_TICKS, TIME_LIMIT_TICKS } from '../rules/crossing.js';
import type { State } from '../rules/index.js';
import { WORLD } from '../rules/world.js';
import { PALETTE } from './palette.js';

/** The middle of the strip below the rows. */
export const STRIP_Y = WORLD.height - 20;
const BAR = { left: 92, width: 520, height: 12 };
const TROUGH = '#232b4d';

interface Gauge {
  colour: string;
  bar: Sprite;
  plate: Sprite;
}

/** The bar slides behind a plate with a slot in it, so that no frame has a shape to fill. */
function createGauge(label: string, labelColour: string, colour: string): Gauge {
  const slotX = BAR.left + (BAR.width - WORLD.width) / 2;
  return {
    colour,
    bar: {
      width: 2 * BAR.width + 8,
      height: BAR.height + 4,
      paint(context) {
        fillBox(context, TROUGH, 0, 0, 3 * BAR.width, 2 * BAR.height);
        fillBox(context, colour, -BAR.width, 0, 2 * BAR.width, BAR.height + 2, 7);
      },
    },
    plate: {
      width: WORLD.width + 4,
      height: 2 * BAR.height,
      paint(context) {
        fillBox(context, PALETTE.night, 0, 0, 2 * WORLD.width, 3 * BAR.height);
        fillBox(context, TROUGH, slotX, 0, BAR.width + 6, BAR.height + 6, 9);
        drawText(context, translate(label), 46 - WORLD.width / 2, 0, {
          size: 12,
          colour: labelColour,
          maxWidth: 76,
        });
        context.globalCompositeOperation = 'destination-out';
        fillBox(context, TROUGH, slotX, 0, BAR.width, BAR.height, 6);
      },
    },
  };
}

const CALM = createGauge(defineMessage('Time'), PALETTE.text, PALETTE.lime);
const HURRIED = createGauge(defineMessage('Hurry!'), PALETTE.pink, PALETTE.pink);
const NUMBERS: Sprite[] = [];

/** Draws the strip below the rows. */
export function drawTimer({ timeLeftTicks }: State, { stamp }: Frame): void {
  const { colour, bar, plate } = timeLeftTicks <= HURRY_TICKS ? HURRIED : CALM;
  const seconds = Math.ceil(timeLeftTicks / TICKS_PER_SECOND);
  const number = (NUMBERS[seconds] ??= textSprite(`${seconds}`, { size: 13, colour }));
  stamp(bar, BAR.left + (BAR.width * timeLeftTicks) / TIME_LIMIT_TICKS, STRIP_Y);
  stamp(plate, WORLD.width / 2, STRIP_Y);
  stamp(number, WORLD.width - 30, STRIP_Y);
}
