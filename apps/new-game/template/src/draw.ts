import { image } from '@lilypad-arcade/cabinet/assets';
import {
  fillBox,
  fillOval,
  fillPath,
  mix,
  Particles,
  strokePath,
  verticalGradient,
  type Sprite,
  type View,
} from '@lilypad-arcade/cabinet/drawing';
import { createRandom } from '@lilypad-arcade/engine';
import { WORLD, type Cue, type State } from './rules.js';

export const star = image(new URL('./star.svg', import.meta.url), { width: 38, height: 38 });

/** A sprite is painted once, around its own centre, and then stamped. */
const sky: Sprite = {
  ...WORLD,
  paint(context) {
    const dusk = verticalGradient(context, -250, 250, ['#140f2b', '#2c1f5c', '#7a3f7d']);
    fillBox(context, dusk, 0, 0, WORLD.width, WORLD.height);
    const random = createRandom(1);
    for (let count = 0; count < 70; count++) {
      const [x, y] = [random.between(-200, 200), random.between(-250, 140)];
      fillOval(context, '#ffffff70', x, y, random.between(0.4, 1.3));
    }
    fillPath(context, '#33235e', 'M-200 170Q-120 110-20 165T200 140V250H-200Z');
    fillPath(context, '#1b1438', 'M-200 215Q-60 180 60 212T200 200V250H-200Z');
  },
};

const wicker: Sprite = {
  width: 80,
  height: 60,
  paint(context) {
    fillPath(context, '#c9803f', 'M-33-6H33Q31 24 18 26H-18Q-31 24-33-6Z');
    strokePath(context, '#8a4f24', 2, 'M-30 7H30M-26 17H26M-16 0l3 24M0 0v24M16 0l-3 24');
    fillBox(context, '#f0b36c', 0, -5, 72, 10, 5);
  },
};

export function createView(): View<State, Cue> {
  const particles = new Particles();
  return {
    react({ type, at }) {
      const colours = type === 'caught' ? ['#ffd76a', 'white'] : ['#ff5a7a'];
      particles.burst({ ...at, colours, count: 18, size: 7, speed: 170, gravity: 300 });
    },
    draw({ basket, stars }, frame) {
      const { alpha, stamp } = frame;
      stamp(sky, WORLD.width / 2, WORLD.height / 2);
      // A frame falls between two ticks, so it is drawn between two places.
      for (const { x, y, previous } of stars)
        stamp(star, mix(previous.x, x, alpha), mix(previous.y, y, alpha));
      stamp(wicker, mix(basket.previousX, basket.x, alpha), basket.y);
      particles.draw(frame);
    },
  };
}
