import { fillOval, type Sprite } from '@lilypad-arcade/cabinet/drawing';

/** Paints a soft light. `colour` is six-digit hex and `strength` is its opacity at the centre. */
export function paintGlow(
  context: CanvasRenderingContext2D,
  colour: string,
  strength: number,
  x: number,
  y: number,
  radiusX: number,
  radiusY: number = radiusX,
): void {
  const light = context.createRadialGradient(0, 0, 0, 0, 0, 1);
  light.addColorStop(0, colour);
  light.addColorStop(0.45, `${colour}55`);
  light.addColorStop(1, `${colour}00`);
  context.save();
  context.globalAlpha = strength;
  context.transform(radiusX, 0, 0, radiusY, x, y);
  fillOval(context, light, 0, 0, 1);
  context.restore();
}

/** A soft light as a sprite. */
export function glowSprite(colour: string, width: number, height: number): Sprite {
  return {
    width,
    height,
    paint: (context) => paintGlow(context, colour, 1, 0, 0, width / 2, height / 2),
  };
}
