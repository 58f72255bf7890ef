import { activeLocale } from '../localization/locale.js';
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
/** In the units of the capitals, whose height it matches. */
const SYSTEM_FONT_SIZE = 16;
const SYSTEM_FONT = `bold ${SYSTEM_FONT_SIZE}px system-ui, sans-serif`;
const SHARE_LEFT_OF_X = { left: 0, center: 0.5, right: 1 };

/**
 * Draws a line in the arcade's capitals, centred on the height `y`. They cover A to Z, the accents of
 * western Europe, digits and `+-×/!?¡¿.,:'`; any other text is set in the system's font.
 */
export function drawText(
  context: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  { size, colour, outline, align = 'center', maxWidth = Infinity }: LetteringStyle,
): void {
  const traced = traceText(text);
  context.save();
  if (!traced) context.font = SYSTEM_FONT;
  const { width } = traced ?? context.measureText(text);
  const scale = Math.min(size / CAPITAL_HEIGHT, maxWidth / width);
  context.translate(x, y);
  context.scale(scale, scale);
  context.translate(-width * SHARE_LEFT_OF_X[align], -CAPITAL_HEIGHT / 2);
  if (traced) {
    if (outline) strokePath(context, outline, OUTLINE_WIDTH, traced.path);
    strokePath(context, colour, PEN_WIDTH, traced.path);
  } else {
    context.direction = activeLocale().dir;
    context.textAlign = 'left';
    context.textBaseline = 'middle';
    if (outline) {
      // An empty path only sets up the pen.
      strokePath(context, outline, OUTLINE_WIDTH - PEN_WIDTH, '');
      context.strokeText(text, 0, CAPITAL_HEIGHT / 2);
    }
    context.fillStyle = colour;
    context.fillText(text, 0, CAPITAL_HEIGHT / 2);
  }
  context.restore();
}

/** A centred line of text as a sprite, for text that stays on the screen for many frames. */
export function textSprite(text: string, style: Omit<LetteringStyle, 'align'>): Sprite {
  // A lone `I` or `!` has no width, and nothing can be fitted into none.
  const naturalWidth = Math.max(1, traceText(text)?.width ?? text.length * SYSTEM_FONT_SIZE);
  const maxWidth = Math.min(
    (naturalWidth * style.size) / CAPITAL_HEIGHT,
    style.maxWidth ?? Infinity,
  );
  return {
    width: maxWidth + style.size,
    // With room for an outlined accent.
    height: style.size * 2.4,
    paint: (context) => drawText(context, text, 0, 0, { ...style, maxWidth }),
  };
}
