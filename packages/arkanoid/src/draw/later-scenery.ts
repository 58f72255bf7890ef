import { fillOval, fillPath, strokePath, verticalGradient } from '@lilypad-arcade/cabinet/drawing';
import { WORLD } from '../rules/state.js';
import { paintGlow } from './glow.js';
import { HORIZON, type Layer } from './scenery.js';

const { width, height } = WORLD;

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
