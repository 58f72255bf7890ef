import {
  fillBox,
  fillOval,
  fillPath,
  strokePath,
  verticalGradient,
} from '@lilypad-arcade/cabinet/drawing';
import { WORLD } from '../rules/state.js';
import { paintGlow } from './glow.js';

/** The six-digit colours of a scene. */
export type Palette = readonly [zenith: string, haze: string, light: string, land: string];

/** Paints one part of a scene. It stays dim, and has nothing as round and bright as a ball. */
export type Layer = (
  context: CanvasRenderingContext2D,
  palette: Palette,
  between: (low: number, high: number) => number,
) => void;

const { width, height } = WORLD;
/** The height at which the water begins. */
export const HORIZON = 510;

/** Small stars. */
export const stars: Layer = (context, _, between) => {
  for (let star = 0; star < 120; star++) {
    fillOval(context, '#cfd8ff77', between(0, width), between(0, 480), between(0.3, 1));
  }
};

/** Three ranges of hills that rise towards both sides, and leave the middle clear. */
export const hills: Layer = (context, [, , , land], between) => {
  for (const rise of [190, 125, 65]) {
    let path = `M-2 ${height + 2}`;
    for (let x = -2; x < width + 40; x += between(14, 38)) {
      path += `L${x} ${HORIZON - rise * Math.abs((2 * x) / width - 1) * between(0.55, 1)}`;
    }
    fillPath(context, `${land}77`, `${path}V${height + 2}`);
  }
};

/** Still water that mirrors the light. */
export const water: Layer = (context, [, haze, light, land], between) => {
  const shade = verticalGradient(context, HORIZON - 30, height, [haze, land]);
  fillBox(context, shade, width / 2, HORIZON + 70, width + 4, 140);
  for (let ripple = 0; ripple < 16; ripple++) {
    const x = width / 2 + between(-4, 4) * ripple;
    const y = HORIZON + 1 + ripple * (ripple * 0.4 + 2);
    paintGlow(context, light, 0.6 - ripple / 32, x, y, between(70, 170), 1.6);
  }
};

/** Lily pads, and bulrushes on both banks. */
export const reeds: Layer = (context, [, , light, land], between) => {
  for (let reed = 0; reed < 26; reed++) {
    const size = 8 + reed / 1.5;
    const pad = `M${between(0, width)} ${HORIZON + 10 + reed * 4.5}l${size} -2`;
    if (reed % 2) fillPath(context, `${light}22`, `${pad}a${size} ${size / 4} 0 1 0 0 4`);
    const x = between(0, 80) + (reed % 2) * 440;
    const tip = `${x + between(-25, 25)} ${between(410, 560)}`;
    strokePath(context, land, 2, `M${x} 642Q${x} 560 ${tip}v-28`);
    if (reed % 3) strokePath(context, land, 7, `M${tip}v-16`);
  }
};
