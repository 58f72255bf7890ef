import {
  fillBox,
  fillOval,
  fillPath,
  strokePath,
  verticalGradient,
  type Sprite,
} from '@lilypad-arcade/cabinet/drawing';
import { PLAYERS } from '@lilypad-arcade/cabinet/players';
import { createRandom, type Random } from '@lilypad-arcade/engine';
import { oval } from '../../draw/art.js';
import { paintGlow } from '../../draw/glow.js';
import { WORLD } from '../../rules/state.js';

const RIGHT = WORLD.width / 2;
const END = WORLD.height / 2;

/** A pond at night, seen from above, so that it has no upside down. Each end is lit in its player's colour. */
export const POND: Sprite = {
  // A little too large, so that rounding to device pixels leaves no bare edge.
  width: WORLD.width + 4,
  height: WORLD.height + 4,
  opaque: true,
  paint(context) {
    const depths = verticalGradient(context, -END, END, [
      '#0d0a26',
      '#071a38',
      '#0a2c4e',
      '#071a38',
      '#04161c',
    ]);
    fillBox(context, depths, 0, 0, WORLD.width * 2, WORLD.height * 2);
    paintGlow(context, '#4fd8ff', 0.22, 0, 0, 360, 230);
    for (const { colour } of PLAYERS) {
      paintGlow(context, colour, 0.3, 0, END, 400, 190);
      paintHalf(context, createRandom(7));
      context.scale(-1, -1);
    }
  },
};

/** It stays dim, and has nothing as small and bright as a ball. */
function paintHalf(context: CanvasRenderingContext2D, random: Random): void {
  for (let ring = 0; ring < 7; ring++) {
    const radius = 70 + ring * (26 + ring * 2.5);
    strokePath(
      context,
      '#7fe4ff12',
      3 - ring / 4,
      `M${-radius} 0a${radius} ${radius} 0 0 0 ${radius * 2} 0`,
    );
  }
  for (let glint = 0; glint < 26; glint++) {
    paintGlow(
      context,
      '#7fe4ff',
      0.16,
      random.between(-RIGHT, RIGHT),
      random.between(0, END),
      random.between(20, 60),
      1.6,
    );
  }
  for (let fish = 0; fish < 5; fish++) {
    placed(
      context,
      50 - fish * 38,
      140 + random.between(-26, 26) - fish * 3,
      random.between(0, 0.5),
      random.between(0.7, 1.1),
      () =>
        fillPath(
          context,
          '#7fe4ff14',
          'M22 0Q10-9-12-2l-11-6 3 8-3 8 11-6Q10 9 22 0M9-4l-8-8 1 8M9 4l-8 8 1-8',
        ),
    );
  }
  for (let pad = 0; pad < 16; pad++) {
    const x = (pad % 2 ? 1 : -1) * (RIGHT - random.between(-6, 30 + pad * 2.5));
    placed(context, x, 30 + pad * 17, random.between(0, 6), random.between(0.55, 1.1), () =>
      paintLily(context, pad % 5 === 3),
    );
  }
}

function paintLily(context: CanvasRenderingContext2D, inFlower: boolean): void {
  fillOval(context, '#02081455', 0, 0, 31);
  fillPath(context, '#0c3a3c', 'M0 0l27.5-5a28 28 0 1 0 0 10z');
  strokePath(
    context,
    '#17555088',
    1.2,
    'M0 0l16-17M0 0l-3-23M0 0l-21-11M0 0l-21 11M0 0l-3 23M0 0l16 17',
  );
  if (!inFlower) return;
  for (let petal = 0; petal < 8; petal++) {
    fillPath(context, '#8fa6d840', 'M0 0q-7-9 0-19q7 10 0 19');
    context.rotate(Math.PI / 4);
  }
  fillPath(context, '#ffc94d44', oval(0, 0, 4));
}

function placed(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  angle: number,
  scale: number,
  paint: () => void,
): void {
  context.save();
  context.translate(x, y);
  context.rotate(angle);
  context.scale(scale, scale);
  paint();
  context.restore();
}
