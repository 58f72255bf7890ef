import { transformStyleAttribute, type CssColor } from 'lightningcss';

/** Red, green and blue, each from 0 to 255. */
export type Rgb = readonly [number, number, number];

/** Reads a CSS colour. Any other text gives nothing. */
export function parseColour(text: string): CssColor | undefined {
  if (/[;!]/.test(text)) return undefined;
  let colour: CssColor | undefined;
  transformStyleAttribute({
    code: Buffer.from(`color:${text}`),
    errorRecovery: true,
    visitor: {
      Declaration(declaration) {
        if (declaration.property === 'color') colour = declaration.value;
      },
    },
  });
  return colour;
}

/** Reads a CSS colour that is opaque and in sRGB. */
export function parseRgb(text: string): Rgb | undefined {
  const colour = parseColour(text);
  if (typeof colour !== 'object' || colour.type !== 'rgb' || colour.alpha !== 1) return undefined;
  return [colour.r, colour.g, colour.b];
}

export function hex(colour: Rgb): string {
  return `#${Buffer.from(colour).toString('hex')}`;
}

/** `base` with a share, from 0 to 1, of `tint` in it. */
export function mix(base: Rgb, tint: Rgb, share: number): Rgb {
  const part = (index: 0 | 1 | 2): number =>
    Math.round(base[index] + (tint[index] - base[index]) * share);
  return [part(0), part(1), part(2)];
}

/** WCAG's contrast ratio, from 1 to 21. */
export function contrast(first: Rgb, second: Rgb): number {
  const ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function luminance([red, green, blue]: Rgb): number {
  const linear = (part: number): number =>
    part / 255 <= 0.04045 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}
