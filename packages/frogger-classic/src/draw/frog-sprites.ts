import {
  fillOval,
  fillPath,
  strokePath,
  verticalGradient,
  type Sprite,
} from '@lilypad-arcade/cabinet/drawing';
import { mirrored, PALETTE } from './brushes.js';

export const OUTLINE = '#123d1c';
export const SKIN = '#6fdc4f';
const GREEN = { outline: OUTLINE, skin: SKIN, light: '#b6ff8a', shade: '#45b23e' };
const PINK = { outline: '#6b1444', skin: PALETTE.pink, light: '#ffc2e0', shade: '#e04a98' };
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
  colours: typeof GREEN = GREEN,
): Sprite {
  const { outline, skin, light, shade } = colours;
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
        fillOval(context, eyes === 'shut' ? PALETTE.lime : 'white', 6.4, -11.5, 4.3);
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
    },
  };
}

/** The frog from above, facing up. */
export const FROG = {
  sitting: createFrog('sitting', 'open'),
  blinking: createFrog('sitting', 'shut'),
  leaping: createFrog('leaping', 'open'),
  dazed: createFrog('sitting', 'crossed'),
  splayed: createFrog('splayed', 'crossed'),
};

/** The lady frog, in her bow. */
export const LADY = createFrog('sitting', 'open', PINK);
