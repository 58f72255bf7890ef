import {
  fillOval,
  fillPath,
  inPose,
  strokePath,
  type Frame,
  type Sprite,
} from '@lilypad-arcade/cabinet/drawing';
import type { Thing } from '../rules/index.js';
import { inSteps, mirrored } from './brushes.js';
import { PALETTE } from './palette.js';

/** A banded snake that winds to the right and flicks its tongue. */
export function paintSnake(context: CanvasRenderingContext2D, _thing: Thing, beat: number): void {
  const dark = '#3a1a10';
  for (const isOutline of [true, false]) {
    for (let x = -38; x < 28; x++) {
      const y = Math.sin(x / 5.5 + (beat * Math.PI) / 2) * Math.min(7, (28 - x) / 2);
      const radius = Math.min(4.4, (x + 42) / 5);
      const band = (x + 40) % 11 < 4 ? '#e2372f' : '#ffd23f';
      fillOval(context, isOutline ? dark : band, x, y, radius + (isOutline ? 1.4 : 0));
    }
  }
  strokePath(context, '#ff3b4e', 1.6, `M37 0h${4 + (beat % 2) * 3}l4-3m-4 3 4 3`);
  fillOval(context, dark, 29, 0, 10, 7.8);
  fillOval(context, '#ffd23f', 29, 0, 8.6, 6.4);
  mirrored(context, 'y', () => {
    fillOval(context, 'white', 30, 3.8, 3);
    fillOval(context, PALETTE.night, 31, 3.8, 1.8);
  });
}

function createOtter(snapping: boolean): Sprite {
  const dark = '#2e1a10';
  const fur = '#8a5a3a';
  const cream = '#f6e2c4';
  const body = 'M-37 3Q-26-3-18-6Q-2-13 16-7V8Q-2 13-18 6Q-28 7-37 3';
  const paws = 'M-12 6l-5 7M8 7l3 7M-12-6l-5-7';
  return {
    width: 92,
    height: 44,
    paint(context) {
      strokePath(context, '#c9f1ff88', 1.6, 'M22-17q-20-3-44 0M20 18q-20 3-44 0');
      strokePath(context, dark, 5.5, paws);
      strokePath(context, dark, 3, body);
      fillPath(context, fur, body);
      strokePath(context, '#c0906a', 2, 'M-16-2q10-5 20-3');
      // Its face is turned to the player.
      context.translate(21, 0);
      mirrored(context, 'x', () => {
        fillOval(context, dark, 10, -8, 3.8);
        fillOval(context, '#c0906a', 10, -8, 2);
      });
      fillOval(context, dark, 0, 0, 13.6, 12);
      fillOval(context, fur, 0, 0, 12.2, 10.6);
      fillOval(context, cream, 0, 4.6, 9.6, 6);
      if (snapping) fillOval(context, '#a5122f', 0, 9, 6.4, 6.6);
      mirrored(context, 'x', () => {
        fillOval(context, PALETTE.night, 5.4, -3, 2.2);
        fillOval(context, 'white', 5, -3.8, 0.8);
        strokePath(context, 'white', 0.9, 'M8 3l10-2M8 5l10 2');
        strokePath(context, dark, 1.3, snapping ? 'M2-5l6-3' : 'M0 3q1 5 5 2');
        if (snapping) fillPath(context, 'white', 'M1 3l2 7 2-6M1 15l2-4 1 3');
      });
      fillOval(context, PALETTE.night, 0, 1, 3.2, 2.2);
    },
  };
}

/** An otter that swims to the right. It bares its teeth as it closes in. */
export const OTTER = { calm: createOtter(false), snapping: createOtter(true) };

const BUBBLE: Sprite = {
  width: 14,
  height: 14,
  paint(context) {
    fillOval(context, '#c9f1ff44', 0, 0, 5);
    strokePath(context, PALETTE.foam, 1.3, 'M5 0A5 5 0 1 1 5-.1M-2.5 0q0-2.5 2.5-2.5');
  },
};

/** Draws bubbles that rise and swell, once for each whole number that `turns` passes. */
export function drawBubbles(x: number, y: number, turns: number, { stamp }: Frame): void {
  for (let bubble = 0; bubble < 3; bubble++) {
    const age = (turns + bubble / 3) % 1;
    const scale = 0.8 + 0.4 * inSteps(2 * age - 1);
    const sprite = inPose(BUBBLE, { scaleX: scale, scaleY: scale });
    stamp(sprite, x + (bubble - 1) * 12, y + 8 - age * 26, { opacity: 3 - age * 3 });
  }
}
