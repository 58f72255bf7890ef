import { CAPITAL_HEIGHT, PEN_WIDTH, traceText } from './alphabet.js';
import { strokePath, type Paint } from './shapes.js';
import type { Sprite } from './sprite.js';

/** How text is lettered. */
export interface LetteringStyle {
  /** The height of a capital, in world units. */
  size: number;
  colour: Paint;
  /** The colour of an edge that sets the text off from what is behind it. */
  outline?: string;
  /** Which part of the text is at `x`. The default is its centre. */
  align?: 'left' | 'center' | 'right';
  /** Longer text is made smaller to fit. */
  maxWidth?: number;
}

const OUTLINE_WIDTH = PEN_WIDTH * 2.2;
const SHARE_LEFT_OF_X = { left: 0, center: 0.5, right: 1 };

/**
 * Draws a line in the arcade's capitals, centred on the height `y`. They cover A to Z, digits and
 * `+-×/!?.,:'`; any other text is set in the system's font.
 */
export function drawText(
  context: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  { size, colour, outline, align = 'center', maxWidth }: LetteringStyle,
): void {
  const traced = traceText(text);
  context.save();
  if (traced) {
    const scale = Math.min(size / CAPITAL_HEIGHT, (maxWidth ?? Infinity) / traced.width);
    context.translate(x, y);
    context.scale(scale, scale);
    context.translate(-traced.width * SHARE_LEFT_OF_X[align], -CAPITAL_HEIGHT / 2);
    if (outline) strokePath(context, outline, OUTLINE_WIDTH, traced.path);
    strokePath(context, colour, PEN_WIDTH, traced.path);
  } else {
    context.font = `bold ${size * 1.4}px system-ui, sans-serif`;
    context.textAlign = align;
    context.textBaseline = 'middle';
    context.fillStyle = colour;
    context.fillText(text, x, y, maxWidth);
  }
  context.restore();
}

/** A centred line of text as a sprite, for text that stays on the screen for many frames. */
export function textSprite(text: string, style: Omit<LetteringStyle, 'align'>): Sprite {
  const naturalWidth = (traceText(text)?.width ?? Infinity) * (style.size / CAPITAL_HEIGHT);
  const width = Math.min(naturalWidth, text.length * style.size * 1.5, style.maxWidth ?? Infinity);
  return {
    width: width + style.size,
    height: style.size * 2,
    paint: (context) => drawText(context, text, 0, 0, style),
  };
}
