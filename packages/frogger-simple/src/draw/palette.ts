import type { HazardKind } from '../rules/index.js';

/** The colours of one level: light safe bands, dark lanes, and a bright colour for each hazard. */
export interface Palette extends Readonly<Record<HazardKind, string>> {
  readonly safe: string;
  /** The ornament on the safe bands. */
  readonly ornament: string;
  readonly lane: string;
  readonly otherLane: string;
}

/** The darkest colour: outlines, shadows and pupils. */
export const INK = '#0b0f1e';
/** The brightest colour. */
export const PAPER = '#fffaf0';

type Colours = [string, string, string, string, string, string, string];

function palette(...[safe, ornament, lane, otherLane, car, ball, dart]: Colours): Palette {
  return { safe, ornament, lane, otherLane, car, ball, dart };
}

// No hazard is green: that is the frog's colour.
const PALETTES = [
  palette('#ffc94d', '#f7a933', '#1d2452', '#252e66', '#ff5d5d', '#ff6fb5', '#4fd8ff'),
  palette('#ffa9c6', '#fb86ae', '#32164a', '#411e5e', '#4fd8ff', '#ff8a3d', '#ffd95e'),
  palette('#86e3f5', '#56c8e6', '#0a2f45', '#0e3d57', '#ffc94d', '#ff5d5d', '#ff9ccb'),
  palette('#ff9a6b', '#f57a52', '#3a1430', '#4c1b3d', '#ffe08a', '#3db8f5', '#c9a8ff'),
  palette('#cdb8ff', '#ae94f5', '#191650', '#231f68', '#ff8a3d', '#ff5d8f', '#6fe6f0'),
  palette('#f7ecd2', '#ebd19e', '#1b2029', '#272e3a', '#5aa9ff', '#ff5242', '#ffc94d'),
] as const;

const HIGH_CONTRAST = palette('#fff', '#000', '#000', '#16161c', '#ffd21f', '#ff6fb5', '#4fd8ff');

/** The palette of a level. */
export function paletteOf(level: number, highContrast: boolean): Palette {
  return highContrast ? HIGH_CONTRAST : (PALETTES[(level - 1) % PALETTES.length] ?? PALETTES[0]);
}
