import {
  fillBox,
  fillPath,
  mix,
  verticalGradient,
  type Frame,
  type Sprite,
} from '@lilypad-arcade/cabinet/drawing';
import { placePaddle } from '../rules/paddle.js';
import type { Paddle, PaddleMode } from '../rules/state.js';
import { memoize } from './memoize.js';
import { CAPSULE_TONES } from './content/capsules.js';
import { paintGlow } from './glow.js';
import { PINK, type Tones } from './tones.js';

const GLOW_MARGIN = 26;
const CAP_WIDTH = 17;
/** The paddle's picture is one of a few widths, stretched or squeezed to fit. */
const WIDTH_STEP = 6;
const NARROWEST_PICTURE = 54;
const RECOIL_SECONDS = 0.18;
const RECOIL_DEPTH = 4;

/** Where the paddle is in this frame: under the pointer at once, or else between two ticks. */
export function shownPaddleX(paddle: Paddle, { pointer, alpha }: Frame): number {
  return pointer ? placePaddle(paddle, pointer.x) : mix(paddle.previousX, paddle.x, alpha);
}

/** The dip of a paddle that a ball has just left. */
export class Recoil {
  /** It falls from 1 to 0. */
  #left = 0;

  start(): void {
    this.#left = 1;
  }

  /** How far the paddle is pushed back. Call it once a frame. */
  depth({ elapsedSeconds, reducedMotion }: Frame): number {
    this.#left = Math.max(0, this.#left - elapsedSeconds / RECOIL_SECONDS);
    return reducedMotion ? 0 : Math.sin(this.#left * Math.PI) * RECOIL_DEPTH;
  }
}

/** Draws a paddle's hull. Its ends change colour with its mode, unless it has `tones` of its own. */
export class PaddleRenderer {
  readonly #sprite: (width: number, height: number, mode: PaddleMode) => Sprite;

  constructor(tones?: Tones) {
    this.#sprite = memoize((width: number, height: number, mode: PaddleMode) =>
      paddleSprite(width, height, tones ?? (mode === 'plain' ? PINK : CAPSULE_TONES[mode])),
    );
  }

  draw(paddle: Paddle, x: number, y: number, opacity: number, { stamp }: Frame): void {
    const { width, height, mode, formerMode, morph } = paddle;
    const painted = Math.max(Math.round(width / WIDTH_STEP) * WIDTH_STEP, NARROWEST_PICTURE);
    const show = (shown: PaddleMode, share: number): void =>
      stamp(this.#sprite(painted, height, shown), x, y, {
        opacity: opacity * share,
        scaleX: width / painted,
      });
    if (morph < 1) show(formerMode, 1);
    show(mode, morph);
  }
}

function paddleSprite(width: number, height: number, [light, body, dark]: Tones): Sprite {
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
        paintGlow(context, body, 0.55, x, 1, 26, 22);
        fillPath(context, shade('#566089', '#2c3358'), `M${x - 22} ${half - 2}h14l-3 5h-8z`);
        paintGlow(context, '#9ff0ff', 1, x - 15, half + 5, 7, 9);
        const enamel = shade(light, body, body, dark);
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
