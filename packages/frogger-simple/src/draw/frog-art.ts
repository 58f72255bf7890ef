import { fillOval, fillPath, strokePath, type Sprite } from '@lilypad-arcade/cabinet/drawing';
import { FROG_DIAMETER } from '../rules/shapes.js';
import { bandSprite } from './band-sprite.js';
import { INK, PAPER } from './palette.js';

/** How the frog looks at a moment. */
export type Mood = 'sitting' | 'blinking' | 'leaping' | 'dazed';

/** A frog's colours, and what it wears on its back in place of spots. */
export interface Skin {
  body: string;
  legs: string;
  paintBack?: (context: CanvasRenderingContext2D) => void;
}

/** The skin of a frog that plays alone. */
export const GREEN: Skin = { body: '#8cf06a', legs: '#4cc456' };

// The right half of a frog that faces up and sits in a circle of radius 50.
const BODY = 'M0-43C19-43 28-28 28-10C28 14 19 38 0 38C-19 38-28 14-28-10C-28-28-19-43 0-43';
const SITTING = {
  thigh: 'M14 30Q24 4 39 9Q42 22 22 33Z',
  limbs: 'M24-6L37-10L39-19m0 0l-4-9m4 9l3-8m-3 8l8-2M22 35L31 37m0 0l10-3m-10 3l7 5m-7-5l0 8',
};
const LEAPING = {
  thigh: 'M12 28Q24 18 32 30Q30 40 20 46Z',
  limbs: 'M24-8L36-20L38-34m0 0l-4-9m4 9l3-9m-3 9l8-4M21 44L22 56m0 0l-6 8m6-8l1 10m-1-10l8 7',
};

/** The frog from above, facing up. Sitting, it fills the disc that the rules judge. */
export function createFrogSprite(
  mood: Mood,
  bandHeight: number,
  { body, legs, paintBack }: Skin,
): Sprite {
  const { thigh, limbs } = mood === 'leaping' ? LEAPING : SITTING;
  return bandSprite(bandHeight * FROG_DIAMETER, 112, 148, (context) => {
    const onBothSides = (paint: () => void): void => {
      for (let side = 0; side < 2; side++) {
        paint();
        context.scale(-1, 1);
      }
    };

    onBothSides(() => {
      strokePath(context, INK, 11, limbs);
      strokePath(context, INK, 16, thigh);
      strokePath(context, legs, 5.5, limbs);
      strokePath(context, legs, 10.5, thigh);
      fillPath(context, legs, thigh);
    });
    strokePath(context, INK, 5.5, BODY);
    onBothSides(() => fillOval(context, INK, 17, -32, 15.5));
    fillPath(context, body, BODY);
    fillOval(context, legs, 0, 23, 5);
    onBothSides(() => {
      fillOval(context, legs, 11, 11, 4);
      fillOval(context, body, 17, -32, 12.8);
      fillOval(context, '#ff9db5', 20, -13, 4.5, 3.2);
      paintEye(context, mood);
    });
    paintMouth(context, mood);
    paintBack?.(context);
  });
}

/** The frog's face on an arrow that points right. */
export function createMarkerSprite(mood: Mood, bandHeight: number): Sprite {
  const arrow = 'M-12-22H8L30 0L8 22H-12A22 22 0 0 1-12-22Z';
  return bandSprite(bandHeight, 84, 60, (context) => {
    strokePath(context, PAPER, 14, arrow);
    strokePath(context, INK, 7, arrow);
    fillPath(context, GREEN.body, arrow);
    context.translate(-7, 15);
    context.scale(0.66, 0.66);
    paintMouth(context, mood);
    for (let side = 0; side < 2; side++) {
      fillOval(context, INK, 17, -32, 13);
      paintEye(context, mood);
      context.scale(-1, 1);
    }
  });
}

function paintMouth(context: CanvasRenderingContext2D, mood: Mood): void {
  if (mood === 'dazed') fillOval(context, INK, 0, -9, 5, 6);
  else strokePath(context, INK, 3, 'M-12-14Q0-2 12-14');
}

function paintEye(context: CanvasRenderingContext2D, mood: Mood): void {
  if (mood === 'blinking') {
    strokePath(context, INK, 3, 'M10-33q7 6 14 0');
    return;
  }
  fillOval(context, PAPER, 17, -32, 9.8);
  if (mood === 'dazed') {
    strokePath(context, INK, 3.2, 'M12.5-36.5l9 9m0-9l-9 9');
    return;
  }
  fillOval(context, INK, 16.5, -34, 5.6);
  fillOval(context, PAPER, 18, -36, 1.8);
}
