import {
  fillBox,
  verticalGradient,
  type Frame,
  type Sprite,
} from '@lilypad-arcade/cabinet/drawing';
import { createRandom } from '@lilypad-arcade/engine';
import { WORLD } from '../rules/state.js';
import { paintGlow } from './glow.js';
import { hills, reeds, stars, water, type Layer, type Palette } from './scenery.js';

/** The colours of a picture, and its layers from back to front. */
export type Scene = readonly [Palette, ...Layer[]];

const { width, height } = WORLD;

/** The scene of the first round. The others are in `scenes.ts`, which a start screen does not wait for. */
export const FIRST_SCENE: Scene = [
  ['#090c26', '#57205e', '#ff7a6b', '#0d0a24'],
  stars,
  hills,
  water,
  reeds,
];

/** A round's number, or the name of a weather. */
type Setting = number | string;

/** Kept for the next view: a seek, a restart or a replay makes one, most often of the same round. */
let latest: Sprite | undefined;
/** Every start screen shows it. */
const FIRST_SPRITE = sceneSprite(FIRST_SCENE, 1);

/** Covers the world with the scenery of a round. Of later rounds it keeps one picture, as each is large. */
export class Backdrop {
  #sprite = latest;

  draw(scene: Scene | undefined, setting: Setting, { context, stamp, highContrast }: Frame): void {
    if (!scene || highContrast) {
      fillBox(context, '#000', width / 2, height / 2, width + 4, height + 4);
      return;
    }
    if (this.#sprite?.revision !== setting)
      this.#sprite = setting === 1 ? FIRST_SPRITE : (latest = sceneSprite(scene, setting));
    stamp(this.#sprite, width / 2, height / 2);
  }
}

function sceneSprite([palette, ...layers]: Scene, setting: Setting): Sprite {
  const [zenith, haze, light] = palette;
  return {
    // A little too large, so that rounding to device pixels leaves no bare edge.
    width: width + 4,
    height: height + 4,
    revision: setting,
    opaque: true,
    paint(context) {
      const random = createRandom(typeof setting === 'string' ? 0 : setting);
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
