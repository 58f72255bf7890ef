import {
  fillBox,
  fillPath,
  mix,
  verticalGradient,
  type Frame,
  type Sprite,
} from '@lilypad-arcade/cabinet/drawing';
import type { Size } from '@lilypad-arcade/geometry';
import { placePaddle } from '../rules/paddle.js';
import type { Paddle } from '../rules/state.js';
import { paintGlow } from './glow.js';

const GLOW_MARGIN = 26;
const CAP_WIDTH = 17;

/** Where the paddle is in this frame: under the pointer at once, or else between two ticks. */
export function shownPaddleX(paddle: Paddle, { pointer, alpha }: Frame): number {
  return pointer ? placePaddle(paddle, pointer.x) : mix(paddle.previousX, paddle.x, alpha);
}

/** The picture of a paddle of this size. */
export function paddleSprite({ width, height }: Size): Sprite {
  return {
    width: width + 2 * GLOW_MARGIN,
    height: height + 2 * GLOW_MARGIN,
    paint(context) {
      const half = height / 2;
      const shade = (...colours: string[]): CanvasGradient =>
        verticalGradient(context, -half, half, colours);
      const hullWidth = width - 2 * CAP_WIDTH;
      paintGlow(context, '#4fd8ff', 0.5, 0, half, width * 0.6, 20);

      for (const side of [-1, 1]) {
        context.save();
        context.scale(side, 1);
        const x = (width - CAP_WIDTH) / 2;
        paintGlow(context, '#ff6fb5', 0.55, x, 1, 26, 22);
        fillPath(context, shade('#566089', '#2c3358'), `M${x - 22} ${half - 2}h14l-3 5h-8z`);
        paintGlow(context, '#9ff0ff', 1, x - 15, half + 5, 7, 9);
        const enamel = shade('#ffc4e4', '#ff6fb5', '#f0429a', '#8f1c60');
        fillBox(context, enamel, x, 0, CAP_WIDTH, height, [1, half, half, 1]);
        fillBox(context, '#ffffffbb', x - 1, 3.4 - half, CAP_WIDTH - 9, 1.8, 1);
        context.restore();
      }

      const steel = shade('#ffffff', '#dbe3f7', '#8f9cc2', '#48527c');
      fillBox(context, '#141833', 0, 0, hullWidth + 3, height - 1.5);
      fillBox(context, steel, 0, 0, hullWidth - 1, height, 2);
      fillBox(context, '#101634', 0, 0.5, hullWidth - 14, 7, 3.5);
      fillBox(context, '#4fd8ff', 0, 0.5, hullWidth - 18, 3.4, 1.7);
      paintGlow(context, '#e8fdff', 1, 0, 0.5, hullWidth / 3, 4);
    },
  };
}
