import { activeLocale } from '@lilypad-arcade/cabinet/localize';
import { wrap } from './wrap.js';

/** Where a paragraph goes, and how it is set. */
export interface ParagraphStyle {
  /** The top of its first line. It is centred on `x` = 0. */
  top: number;
  width: number;
  height: number;
  /** The font's size. Text that would not fit is set smaller. */
  size: number;
  weight: number;
  colour: string;
}

const LINE_HEIGHT = 1.2;
const SMALLEST_SIZE = 6;

/** Paints text in the system's font, broken into centred lines. */
export function paintParagraph(
  context: CanvasRenderingContext2D,
  text: string,
  style: ParagraphStyle,
): void {
  const { top, width, height, size, weight, colour } = style;
  context.font = `${weight} ${size}px system-ui, sans-serif`;
  const fits = (line: string): boolean => context.measureText(line).width <= width;
  const lines = wrap(text, fits);
  const overflows = lines.length * size * LINE_HEIGHT > height || !lines.every(fits);
  if (overflows && size > SMALLEST_SIZE) {
    return paintParagraph(context, text, { ...style, size: size - 1 });
  }
  context.fillStyle = colour;
  // A right-to-left language may lack this text, which is then English.
  context.direction = /^\P{L}*\p{sc=Latin}/u.test(text) ? 'ltr' : activeLocale().dir;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  for (const [index, line] of lines.entries()) {
    context.fillText(line, 0, top + (index + 0.5) * size * LINE_HEIGHT, width);
  }
}
