import {
  fillBox,
  verticalGradient,
  type Frame,
  type Sprite,
} from '@lilypad-arcade/cabinet/drawing';
import { createRandom } from '@lilypad-arcade/engine';
import { WORLD } from '../rules/state.js';
import { paintGlow } from './glow.js';
import {
  aurora,
  hills,
  mist,
  moon,
  pines,
  planet,
  rain,
  rays,
  reeds,
  shoal,
  stars,
  water,
  willow,
  type Layer,
  type Palette,
} from './scenery.js';

type Scene = readonly [Palette, ...Layer[]];

const { width, height } = WORLD;

/** Rounds take these in turn; on each visit the hills, stars and plants lie differently. */
const SCENES: readonly Scene[] = [
  [['#090c26', '#57205e', '#ff7a6b', '#0d0a24'], stars, hills, water, reeds],
  [['#0b3f5c', '#061a36', '#4fd8ff', '#030916'], rays, hills, shoal],
  [['#04140f', '#14452f', '#8cf06a', '#020d0a'], rays, willow, water, reeds],
  [['#050a1c', '#0a2c3a', '#3dffb0', '#040b18'], stars, aurora, hills, water, pines],
  [['#1c0a1e', '#6b2a1a', '#ffb04d', '#16060e'], mist, hills, water, pines],
  [['#050820', '#1a2a66', '#9fb8ff', '#04061a'], stars, moon, willow, water, reeds],
  [['#0a0f18', '#263848', '#9fc4d8', '#060a10'], mist, hills, water, rain, reeds],
  [['#07081c', '#241466', '#8a7cff', '#060920'], stars, mist, moon, planet],
  [['#1a0820', '#521a44', '#ff8fc8', '#12051a'], hills, willow, mist, water],
  [['#14062e', '#1c0f40', '#c86bff', '#070318'], aurora, hills, shoal],
];
/** The boss's weather, and the ending's, which may be bright as no ball is in play. */
const WEATHER = {
  storm: [['#0c0410', '#54101f', '#ff5a3c', '#0a0208'], rays, mist, hills, water, rain, reeds],
  morning: [['#1c3f94', '#e8907c', '#fff0b0', '#123c5c'], mist, hills, water, reeds],
} satisfies Record<string, Scene>;

type Setting = number | keyof typeof WEATHER;

/** Covers the world with the scenery of a round. It keeps one picture, as each is large. */
export class Backdrop {
  #sprite: Sprite | undefined;

  draw(level: Setting, { context, stamp, highContrast }: Frame): void {
    const scene = typeof level === 'string' ? WEATHER[level] : SCENES[(level - 1) % SCENES.length];
    if (!scene || highContrast) {
      fillBox(context, '#000', width / 2, height / 2, width + 4, height + 4);
      return;
    }
    if (this.#sprite?.revision !== level) this.#sprite = sceneSprite(scene, level);
    stamp(this.#sprite, width / 2, height / 2);
  }
}

function sceneSprite([palette, ...layers]: Scene, level: Setting): Sprite {
  const [zenith, haze, light] = palette;
  return {
    // A little too large, so that rounding to device pixels leaves no bare edge.
    width: width + 4,
    height: height + 4,
    revision: level,
    opaque: true,
    paint(context) {
      const random = createRandom(typeof level === 'string' ? 0 : level);
      fillBox(
        context,
        verticalGradient(context, -300, 200, [zenith, haze]),
        0,
        0,
        width * 2,
        height * 2,
      );
      context.translate(-width / 2, -height / 2);
      paintGlow(context, light, 0.45, width / 2, 510, 380, 150);
      for (const layer of layers) layer(context, palette, (low, high) => random.between(low, high));
    },
  };
}
