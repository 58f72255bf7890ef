import {
  fillBox,
  fillPath,
  strokePath,
  verticalGradient,
  type Frame,
  type Sprite,
} from '@lilypad-arcade/cabinet/drawing';
import type { Extras, Paddle } from '../../rules/state.js';
import { artSprite } from '../art.js';
import { memoize } from '../memoize.js';
import { BAD_COLOUR } from '../content/bonus-sprite.js';
import { drawFittings } from '../fittings.js';
import { GREEN } from '../tones.js';
import { Fade } from './fade.js';

/** The fitting that each stat raises on the paddle. */
const FITTINGS = [
  ['sticky', 'catch'],
  ['gun', 'laser'],
] as const;
/** Each magnet's waves are like the bonuses that it attracts: smooth if good, jagged if bad. */
const MAGNETS = [
  ['drawsGood', artSprite(70, 20, `${GREEN[1]} 2M0-6q18 0 32 12`)],
  ['drawsBad', artSprite(70, 20, `${BAD_COLOUR} 2M0-8l5 5 7-4 3 7 8-2 1 7 8 1`)],
] as const;
const WAVES = 3;
const WAVE_REACH = 46;
const WIDTH_STEP = 4;

const iceSprite = memoize((width: number): Sprite => ({
  width: width + 16,
  height: 48,
  paint(context) {
    const ice = verticalGradient(context, -13, 13, ['#f2feffdd', '#9fe4ff88', '#5ab8f0cc']);
    for (let x = 4 - width / 2, count = 0; x < width / 2; x += 11, count++) {
      fillPath(context, '#bdeeff', `M${x - 3} 12h7l-3.5 ${5 + ((count * 4) % 7)}z`);
    }
    fillBox(context, ice, 0, 0, width + 10, 26, 4);
    strokePath(context, '#fff', 1.6, `M${6 - width / 2} 6l9-13m1 10 4-6M${width / 2 - 12} 7l8-11`);
  },
}));

const outlineSprite = memoize((width: number): Sprite => ({
  width: width + 4,
  height: 20,
  paint(context) {
    const side = width - 16;
    context.setLineDash([3, 5]);
    strokePath(
      context,
      '#c8d2f0',
      1.5,
      `M${-side / 2}-8h${side}a8 8 0 0 1 0 16h${-side}a8 8 0 0 1 0-16`,
    );
  },
}));

/** Draws what effects add to the paddle, which is at `x`, `y` in this frame. */
export class PaddleGear {
  readonly #fittings = FITTINGS.map(([stat, mode]) => ({ stat, mode, fade: new Fade(0.25) }));
  readonly #ice = new Fade(0.12);

  /** What lies behind its hull. */
  drawBehind(
    paddle: Paddle,
    { stats }: Extras,
    x: number,
    y: number,
    opacity: number,
    frame: Frame,
  ): void {
    for (const { stat, mode, fade } of this.#fittings) {
      const morph = fade.follow(stats[stat] > 0, frame);
      if (paddle.mode === mode) continue;
      drawFittings({ ...paddle, mode, formerMode: 'plain', morph }, x, y, opacity, frame);
    }
    MAGNETS.forEach(([stat, wave], magnet) => {
      if (stats[stat] <= 0) return;
      const drift = (frame.reducedMotion ? 0.25 : frame.seconds * 1.5) + magnet / 2;
      for (let step = drift % 1; step < WAVES; step++) {
        const near = step / WAVES;
        frame.stamp(wave, x, y - 18 - WAVE_REACH * (1 - near), { opacity: near * 0.9 });
      }
    });
  }

  /** What lies over it: ice, and the outline that shows where a vanished paddle will return. */
  drawOver(paddle: Paddle, { stats, presence }: Extras, x: number, y: number, frame: Frame): void {
    const width = Math.max(Math.round(paddle.width / WIDTH_STEP) * WIDTH_STEP, 20);
    frame.stamp(outlineSprite(width), x, y, { opacity: (1 - presence) * 0.8 });
    frame.stamp(iceSprite(width), x, y, { opacity: this.#ice.follow(stats.frozen > 0, frame) });
  }
}
