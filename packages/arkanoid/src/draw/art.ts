import {
  fillPath,
  strokePath,
  verticalGradient,
  type Sprite,
} from '@lilypad-arcade/cabinet/drawing';

/**
 * Paints layers, back to front, that `;` separates. A layer is a colour, a pen width if it is a
 * line, and SVG path data: `#fff 2M0 0h9`. Several colours shade it from `-reach` down to `reach`.
 */
function paintArt(context: CanvasRenderingContext2D, art: string, reach: number): void {
  for (const [, tones = '', pen, path = ''] of art.matchAll(/(#\S+) ([\d.]*)([^;]+)/g)) {
    const paint = tones.includes(',')
      ? verticalGradient(context, -reach, reach, tones.split(','))
      : tones;
    if (pen) strokePath(context, paint, Number(pen), path);
    else fillPath(context, paint, path);
  }
}

/** A sprite from art for `paintArt`: `mirrored` is painted on both sides, then `plain` once. */
export function artSprite(width: number, height: number, mirrored: string, plain = ''): Sprite {
  return {
    width,
    height,
    paint(context) {
      // Layer by layer, or the second side would cover the details of the first.
      for (const layer of mirrored.split(';')) {
        for (let side = 0; side < 2; side++) {
          paintArt(context, layer, height / 2);
          context.scale(-1, 1);
        }
      }
      paintArt(context, plain, height / 2);
    },
  };
}

/** Path data for a circle or an ellipse. */
export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  return `M${x} ${y - radiusY}a${radiusX} ${radiusY} 0 1 0 .01 0z`;
}
