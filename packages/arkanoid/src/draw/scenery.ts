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
const HORIZON = 510;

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

/** Firs on both shores. */
export const pines: Layer = (context, [, , , land], between) => {
  for (let x = 0; x < width; x += between(6, 16)) {
    const tip = 700 - Math.abs(x - width / 2) * 0.8 - between(0, 40);
    fillPath(
      context,
      land,
      `M${x} ${tip}l8 18h-4l10 20h-5l12 26h-6l30 140h-90l30-140h-6l12-26h-5l10-20h-4`,
    );
  }
};

/** Willow branches that hang into both top corners. */
export const willow: Layer = (context, [, , light], between) => {
  for (let x = 0; x < width; x += 11) {
    const leaves = Math.abs(x - width / 2) ** 2 * between(0.0002, 0.0006);
    fillPath(context, `${light}22`, `M${x} -4${'q-9 7-5 16zq8 3 7 14zm0 12'.repeat(leaves)}`);
  }
};

/** Shafts of light from above. */
export const rays: Layer = (context, [, , light], between) => {
  const shade = verticalGradient(context, 0, 560, [`${light}22`, `${light}00`]);
  for (let ray = 0; ray < 8; ray++) {
    const spread = between(14, 44);
    fillPath(context, shade, `M${20 + ray * 42} 0h${spread}l${ray * 58 - 110} 560h${-spread * 2}`);
  }
};

/** A shoal of fish among waterweed. */
export const shoal: Layer = (context, [, , light], between) => {
  for (let fish = 0; fish < 22; fish++) {
    const place = `M${between(150, 380)} ${between(420, 490) - fish * 2}`;
    fillPath(context, `${light}22`, `${place}q7-6 14 0l5-3v6l-5-3q-7 6-14 0`);
    const bend = between(-62, -25);
    const frond = `M${between(0, 100) + (fish % 2) * 420} 642q14 ${bend / 2} 0 ${bend}`;
    strokePath(context, '#0c4a4c', between(2, 5), frond + `t0 ${bend}`.repeat(3));
  }
};

/** Curtains of northern light. */
export const aurora: Layer = (context, [, , light], between) => {
  for (let x = 0; x < width; x += 5) {
    const y = 380 + Math.sin(x / 75) * 40 - x / 7;
    paintGlow(context, '#8a5cff', 0.07, x, y - 110, 16, 130);
    paintGlow(context, light, 0.11, x, y, 11, between(50, 110));
  }
};

/** Long banks of mist. */
export const mist: Layer = (context, [, , light], between) => {
  for (let cloud = 0; cloud < 18; cloud++) {
    paintGlow(context, light, 0.16, between(0, width), between(120, HORIZON), 170, between(6, 30));
  }
};

/** Slanting rain. */
export const rain: Layer = (context, [, , light], between) => {
  for (let drop = 0; drop < 160; drop++) {
    strokePath(context, `${light}22`, 1, `M${between(0, width)} ${between(-20, height)}l-7 26`);
  }
};

/** A crescent, far too large and faint to be a ball. */
export const moon: Layer = (context, [, , light], between) => {
  fillPath(context, `${light}55`, `M${between(150, 400)} 320a48 48 0 1 0 40 74a44 44 0 0 1-40-74`);
};

/** The rim of a planet, seen from orbit. */
export const planet: Layer = (context, [, haze, light, land]) => {
  fillOval(context, `${light}88`, width / 2, HORIZON + 698, 700);
  const ground = verticalGradient(context, HORIZON, height, [haze, land]);
  fillOval(context, ground, width / 2, HORIZON + 700, 700);
};
