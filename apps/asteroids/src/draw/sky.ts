import { fillBox, fillOval, fillPath, type Sprite } from '@lilypad-arcade/cabinet/drawing';
import { createRandom } from '@lilypad-arcade/engine';
import { nebula, planet } from '../assets/index.js';
import { WORLD } from '../rules/state.js';

const SPARKLE = 'q0 6 6 6q-6 0-6 6q0-6-6-6q6 0 6-6';

/** The scenery, painted once. */
export const sky: Sprite = {
  ...WORLD,
  opaque: true,
  paint(context) {
    nebula.paint(context);
    const random = createRandom(5);
    for (let star = 0; star < 320; star++) {
      const x = random.between(-0.5, 0.5) * WORLD.width;
      const y = random.between(-0.5, 0.5) * WORLD.height;
      const colour = random.pick(['#ffffffb0', '#ffd9b080', '#a8d8ff90', '#ffffff50']);
      if (star % 32 === 0) fillPath(context, colour, `M${x} ${y}${SPARKLE}`);
      else fillOval(context, colour, x, y, random.between(0.4, 1.2));
    }
    context.translate(190, 215);
    planet.paint(context);
  },
};

/** The scenery under high contrast: none. */
export const plainSky: Sprite = {
  ...WORLD,
  opaque: true,
  paint: (context) => fillBox(context, 'black', 0, 0, WORLD.width, WORLD.height),
};
