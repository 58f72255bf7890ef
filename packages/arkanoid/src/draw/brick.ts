import { fillBox, fillPath, verticalGradient, type Sprite } from '@lilypad-arcade/cabinet/drawing';
import { ROW_HEIGHT } from '../rules/grid.js';
import type { Tones } from './tones.js';

/** The flat front of one brick, which reaches `right` and `bottom` from its centre. */
export interface Face {
  right: number;
  bottom: number;
  damage: number;
  strength: number;
}

/** How a kind of brick looks. */
export interface BrickArt {
  tones: Tones;
  /** Whether it is shaded like metal, and catches the light now and then. */
  metal?: boolean;
  /** Paints what tells it from other bricks without the help of colour. The default is a gleam. */
  mark?: (context: CanvasRenderingContext2D, face: Face) => void;
}

/** How far a brick's shadow reaches to the right and down. */
export const SHADOW = 3;
/** The width of the slope round a brick's face. */
export const BEVEL = 2.8;

const GAP = 1.6;

/** A brick and its shadow. */
export function spriteOfBrick(
  { tones: [light, body, dark], metal, mark = paintGleam }: BrickArt,
  cellWidth: number,
  damage: number,
  strength: number,
): Sprite {
  return {
    width: cellWidth + SHADOW,
    height: ROW_HEIGHT + SHADOW,
    paint(context) {
      const width = cellWidth - GAP;
      const height = ROW_HEIGHT - GAP;
      const right = width / 2 - BEVEL;
      const bottom = height / 2 - BEVEL;

      fillBox(context, '#02030c66', 1, 1, cellWidth, ROW_HEIGHT, 4);
      context.translate(-SHADOW / 2, -SHADOW / 2);
      fillBox(context, dark, 0, 0, width, height, 3);
      const litEdges = `M${-width / 2} ${height / 2 - 2}V${3 - height / 2}q0-3 3-3H${width / 2 - 2}`;
      fillPath(context, light, `${litEdges}L${right} ${-bottom}L${-right} ${bottom}z`);
      const tones = metal ? [body, light, body, dark, body] : [light, body, body, body];
      const face = verticalGradient(context, metal ? -bottom : -height * 0.7, bottom, tones);
      fillBox(context, face, 0, 0, right * 2, bottom * 2, 1.2);
      mark(context, { right, bottom, damage, strength });
    },
  };
}

/** Two slanted streaks of light. */
export function paintGleam(context: CanvasRenderingContext2D, { right, bottom }: Face): void {
  fillPath(context, '#ffffff30', `M${8 - right} ${-bottom}h7l-7 ${bottom * 2}h-7z`);
  // The narrowest bricks have no room for a second.
  if (right > 10)
    fillPath(context, '#ffffff22', `M${17 - right} ${-bottom}h2.5l-7 ${bottom * 2}h-2.5z`);
}
