import {
  fillOval,
  fillPath,
  strokePath,
  verticalGradient,
  type Sprite,
} from '@lilypad-arcade/cabinet/drawing';
import { mirrored } from './brushes.js';
import { PALETTE } from './palette.js';

/** The colours of one kind of frog. */
export interface Skin {
  outline: string;
  skin: string;
  light: string;
  shade: string;
  /** Of its eyelids, and of its face at home. */
  face: string;
  /** Paints what tells it from other frogs, centred on its back or belly. */
  paintMark?: (context: CanvasRenderingContext2D, y: number) => void;
}

/** A frog from above, facing up, in each of its poses. */
export type FrogPoses = Readonly<
  Record<'sitting' | 'blinking' | 'leaping' | 'dazed' | 'splayed', Sprite>
>;

/** The frog of a one-player game. */
export const GREEN: Skin = {
  outline: '#123d1c',
  skin: '#6fdc4f',
  light: '#b6ff8a',
  shade: '#45b23e',
  face: PALETTE.lime,
};
const PINK: Skin = {
  outline: '#6b1444',
  skin: PALETTE.pink,
  light: '#ffc2e0',
  shade: '#e04a98',
  face: PALETTE.pink,
};
const BODY = 'M0-16C8-16 11-10 10-4C13 5 8 14 0 14S-13 5-10-4C-11-10-8-16 0-16';

const BOW = 'M0-2l8-4v9z';

/** The right foreleg and hind leg of each posture, toes included. */
const LEGS = {
  sitting: ['M8-2l6-2 1-6m0 0-2-3m2 3 3-2', 'M5 10l9-6-1 10m0 0 5 0m-5 0 3 4', 'M6 9l7-4'],
  leaping: ['M8-4l6-6-1-9m0 0-2-3m2 3 3-3', 'M5 10l6 8-3 9m0 0 4 4m-4-4-1 5', 'M5 10l5 7'],
  splayed: ['M8-4l8-3 5-6m0 0 0-4m0 4 4 0', 'M5 9l10 3 5 7m0 0 4 1m-4-1 0 4', 'M5 9l8 3'],
} as const;

function createFrog(
  posture: keyof typeof LEGS,
  eyes: 'open' | 'shut' | 'crossed',
  colours: Skin,
): Sprite {
  const { outline, skin, light, shade, face, paintMark } = colours;
  const [foreleg, hindLeg, thigh] = LEGS[posture];
  return {
    width: 56,
    height: 72,
    paint(context) {
      mirrored(context, 'x', () => {
        strokePath(context, outline, 5.4, foreleg + hindLeg);
        strokePath(context, outline, 9.4, thigh);
        strokePath(context, skin, 2.8, foreleg + hindLeg);
        strokePath(context, skin, 6.8, thigh);
      });
      strokePath(context, outline, 2.6, BODY);
      fillPath(context, verticalGradient(context, -16, 14, [light, light, skin, skin]), BODY);
      strokePath(context, '#ffffff99', 2, 'M0-6v16');
      mirrored(context, 'x', () => {
        fillOval(context, shade, 5.2, 1, 2, 2.6);
        fillOval(context, shade, 4.4, 7.4, 1.5);
        fillOval(context, outline, 6.4, -11.5, 5.5);
        fillOval(context, eyes === 'shut' ? face : 'white', 6.4, -11.5, 4.3);
        if (eyes === 'open') fillOval(context, PALETTE.night, 6.2, -12.6, 2.3);
        else
          strokePath(
            context,
            outline,
            1.4,
            eyes === 'shut' ? 'M3.6-11q3-3 5.6 0' : 'M4.4-13.5l4 4m0-4-4 4',
          );
        if (colours !== PINK) return;
        strokePath(context, outline, 2.4, BOW);
        fillPath(context, PALETTE.amber, BOW);
        strokePath(context, outline, 1.2, 'M9-15l3-3m-6 2 1-4');
      });
      paintMark?.(context, 4);
    },
  };
}

/** Makes the pictures of a frog. */
export function createPoses(skin: Skin): FrogPoses {
  return {
    sitting: createFrog('sitting', 'open', skin),
    blinking: createFrog('sitting', 'shut', skin),
    leaping: createFrog('leaping', 'open', skin),
    dazed: createFrog('sitting', 'crossed', skin),
    splayed: createFrog('splayed', 'crossed', skin),
  };
}

/** The pictures of a one-player game's frog. */
export const FROG: FrogPoses = createPoses(GREEN);

/** The lady frog, in her bow. */
export const LADY = createFrog('sitting', 'open', PINK);
