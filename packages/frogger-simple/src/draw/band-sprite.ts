import type { Sprite } from '@lilypad-arcade/cabinet/drawing';

/** Art is painted in hundredths of a band. */
export const BAND = 100;

/** A sprite of the given size in hundredths of a band, which `paint` also works in. */
export function bandSprite(
  bandHeight: number,
  width: number,
  height: number,
  paint: Sprite['paint'],
): Sprite {
  const scale = bandHeight / BAND;
  return {
    width: width * scale,
    height: height * scale,
    paint(context) {
      context.scale(scale, scale);
      paint(context);
    },
  };
}
