import { msg, str } from '@lilypad-arcade/cabinet/localize';

/** How a player's own words are set. Sizes are those of the font, in world units. */
export interface TextLimits {
  size: number;
  /** Text that is still too long at this size is cut short. */
  minSize: number;
  maxWidth: number;
}

/** Text that fits, and the size and width at which it does. */
export interface FittedText {
  text: string;
  size: number;
  width: number;
}

/** Fits text in any script into a width, and leaves the context's font set for it. */
export function fitText(
  context: CanvasRenderingContext2D,
  whole: string,
  { size: maxSize, minSize, maxWidth }: TextLimits,
): FittedText {
  const widthOf = (text: string): number => context.measureText(text).width;
  context.font = fontAt(maxSize);
  const size = Math.max(minSize, maxSize * Math.min(1, (maxWidth - 1) / widthOf(whole)));
  context.font = fontAt(size);
  // Accents stay with their letters.
  const letters = whole.match(/\P{M}\p{M}*/gu) ?? [];
  let text = whole;
  while (widthOf(text) > maxWidth && letters.pop()) text = `${letters.join('').trimEnd()}…`;
  return { text, size, width: widthOf(text) };
}

/** Credits an author, whose script may run the other way without disturbing the sentence. */
export function byline(author: string): string {
  const isolated = `\u2068${author}\u2069`;
  return msg(str`by ${isolated}`);
}

function fontAt(size: number): string {
  return `bold ${size}px system-ui, sans-serif`;
}
