import {
  drawText,
  fillBox,
  verticalGradient,
  type Frame,
  type Sprite,
} from '@lilypad-arcade/cabinet/drawing';
import type { Point } from '@lilypad-arcade/geometry';
import type { Moving } from '../rules/state.js';
import { memoize } from './memoize.js';
import { paintGlow } from './glow.js';
import { ease, shownAt } from './motion.js';
import { INK, type Tones } from './tones.js';

const ROLL_STEPS = 20;

/** Draws a capsule, which rolls as it falls. It bears the first letter of its kind. */
export class CapsuleRenderer<Kind extends string> {
  readonly #sprite: (kind: Kind, step: number) => Sprite;

  constructor(tones: Record<Kind, Tones>) {
    this.#sprite = memoize((kind: Kind, step: number) => capsuleSprite(kind, tones[kind], step));
  }

  draw(capsule: Point & Moving & { kind: Kind }, frame: Frame): void {
    const step = frame.reducedMotion ? 0 : Math.floor(capsule.y / 5) % ROLL_STEPS;
    frame.stamp(this.#sprite(capsule.kind, step), ...shownAt(capsule, frame));
  }
}

function capsuleSprite(kind: string, [light, body, dark]: Tones, step: number): Sprite {
  return {
    width: 64,
    height: 44,
    paint(context) {
      paintGlow(context, body, 0.8, 0, 0, 32, 22);
      fillBox(context, INK, 0, 0, 38, 22, 11);
      fillBox(
        context,
        verticalGradient(context, -9, 9, [body, light, body, body, dark]),
        0,
        0,
        35,
        19,
        10,
      );
      context.clip();
      for (const turn of [0, -20]) {
        for (const x of [-13, 13]) fillBox(context, dark, x, step + turn, 8, 3);
        // The letter lingers in front, so that it can nearly always be read.
        const y = ease(step, 14, ROLL_STEPS) * 20 + turn;
        drawText(context, kind.charAt(0), 0, y, { size: 11, colour: '#fff', outline: INK });
      }
    },
  };
}
