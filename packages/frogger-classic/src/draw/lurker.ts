import {
  fillBox,
  fillOval,
  fillPath,
  strokePath,
  type Sprite,
} from '@lilypad-arcade/cabinet/drawing';
import { mirrored } from './brushes.js';
import { PALETTE } from './palette.js';

const HIDE = '#6fa345';
const DARK_HIDE = '#1d3d17';

function paintGlare(context: CanvasRenderingContext2D, y: number): void {
  fillOval(context, DARK_HIDE, 9, y, 7.4);
  fillOval(context, HIDE, 9, y, 6);
  fillOval(context, '#ffe45c', 9, y, 4.2);
  fillOval(context, PALETTE.night, 9, y, 1.2, 3.6);
  strokePath(context, DARK_HIDE, 2, `M3 ${y - 2}l10-4`);
}

/** An alligator from the front, with only its eyes and snout above the water. */
export const PEEPING: Sprite = {
  width: 60,
  height: 52,
  paint(context) {
    fillOval(context, '#c9f1ff99', 0, 2, 27, 21);
    fillOval(context, '#0a2559', 0, 2, 25, 19);
    const head = 'M-15-8h30l-6 24q-9 6-18 0z';
    strokePath(context, DARK_HIDE, 3, head);
    fillPath(context, HIDE, head);
    mirrored(context, 'x', () => {
      paintGlare(context, -9);
      fillOval(context, DARK_HIDE, 4, 13, 1.6, 2.2);
      fillPath(context, 'white', 'M13 1l4 4-5 1 3 4-4 1 3 4-4 1');
    });
  },
};

/** An alligator from the front, with its jaws wide open. */
export const JAWS: Sprite = {
  width: 60,
  height: 64,
  paint(context) {
    fillBox(context, DARK_HIDE, 0, 3, 51, 43, 15);
    fillBox(context, HIDE, 0, 3, 48, 40, 14);
    fillBox(context, '#8e1230', 0, 6, 40, 26, 9);
    fillOval(context, '#ff8591', 0, 13, 10, 5);
    mirrored(context, 'x', () => {
      paintGlare(context, -21);
      fillOval(context, DARK_HIDE, 4, -11.5, 2, 1.4);
      for (let x = 0; x < 18; x += 6) fillPath(context, 'white', `M${x}-7l3 9 3-8M${x} 19l3-8 3 7`);
    });
  },
};
