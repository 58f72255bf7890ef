import {
  fillBox,
  fillOval,
  fillPath,
  strokePath,
  type Sprite,
} from '@lilypad-arcade/cabinet/drawing';
import type { HazardKind } from '../rules/index.js';
import { HAZARD_SHAPES, type Part } from '../rules/shapes.js';
import { BAND, bandSprite } from './band-sprite.js';
import { INK, PAPER, type Palette } from './palette.js';

const SHADE = '#0b0f1e38';
const TYRE = '#8e97b8';

/** How far behind a hazard the centre of its picture is, in bands: the wake is all on one side. */
export const PICTURE_LAG = 0.14;

/** What is painted on each silhouette, heading right. */
const MARKINGS: Readonly<Record<HazardKind, (context: CanvasRenderingContext2D) => void>> = {
  car(context) {
    for (const side of [-1, 1]) {
      fillBox(context, TYRE, 0, side * 29, BAND, 8);
      fillOval(context, PAPER, 42, side * 14, 5.5);
      fillBox(context, INK, -44, side * 12, 6, 8, 2);
      fillBox(context, PAPER, 0, side * 4, BAND, 4);
    }
    fillPath(context, INK, 'M-24-18H15Q23-18 23 0T15 18H-24Q-30 18-30 0T-24-18');
    fillBox(context, PAPER, -6, 0, 28, 29, 5);
    strokePath(context, '#ffffff70', 2.4, 'M14-12Q17-8 17-2');
  },
  ball() {},
  dart(context) {
    fillPath(context, PAPER, 'M56 0L-50-15L-50 15Z');
    fillPath(context, SHADE, 'M60 0H-60V50H60Z');
    fillPath(context, SHADE, 'M50 0L-40-5L-40 5Z');
  },
};

/** A hazard with its shadow and wake. Its silhouette is the very shape that the rules judge. */
export function createHazardSprite(
  kind: HazardKind,
  heading: number,
  bandHeight: number,
  palette: Palette,
): Sprite {
  return bandSprite(bandHeight, 1.36 * BAND, BAND * 0.88, (context) => {
    context.scale(heading, 1);
    context.translate(PICTURE_LAG * BAND, 0);
    fillSilhouette(context, palette[kind], HAZARD_SHAPES[kind]);
    // Markings can only land on the silhouette, so nothing looks solid that is not.
    context.globalCompositeOperation = 'source-atop';
    MARKINGS[kind](context);

    context.globalCompositeOperation = 'destination-over';
    context.globalAlpha = 0.28;
    strokePath(context, palette[kind], 4, 'M-54-16h-16M-54 0h-25M-54 16h-8m-8 0h-3');
    context.globalAlpha = 1;
    context.translate(0, 6);
    fillSilhouette(context, INK, HAZARD_SHAPES[kind]);
  });
}

/** The panels of a beach ball, which turn as it rolls. They meet off centre, so it looks round. */
export function createBallPanels(bandHeight: number, palette: Palette): Sprite {
  return bandSprite(bandHeight, BAND * 0.73, BAND * 0.73, (context) => {
    fillSilhouette(context, palette.ball, HAZARD_SHAPES.ball);
    context.globalCompositeOperation = 'source-atop';
    fillPath(
      context,
      PAPER,
      'M10-12Q-14-26-36-10L-40 30L-24 30Q-20-4 10-12Q26 8 14 38L44 20Q34-8 10-12Q16-28 28-30L0-44Q2-24 10-12',
    );
    fillPath(context, palette.dart, 'M10-12Q-14-26-36-10L-40-44H0Q2-24 10-12');
    fillPath(context, palette.car, 'M10-12Q16-28 28-30H44V20Q34-8 10-12');
    fillOval(context, palette.lane, 10, -12, 6.5);
    fillOval(context, PAPER, 10, -12, 4.5);
  });
}

function fillSilhouette(
  context: CanvasRenderingContext2D,
  colour: string,
  parts: readonly Part[],
): void {
  for (const { corners, rounding } of parts) {
    const path = `M${corners.map(([x, y]) => `${x * BAND} ${y * BAND}`).join('L')}Z`;
    fillPath(context, colour, path);
    strokePath(context, colour, 2 * rounding * BAND, path);
    // A canvas strokes nothing for a polygon of one corner.
    for (const [x, y] of corners) fillOval(context, colour, x * BAND, y * BAND, rounding * BAND);
  }
}
