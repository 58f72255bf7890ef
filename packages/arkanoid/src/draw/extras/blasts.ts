import { fillOval, type Frame, type Sprite } from '@lilypad-arcade/cabinet/drawing';
import type { Point } from '@lilypad-arcade/geometry';
import { memoize } from '../memoize.js';
import { paintGlow } from '../glow.js';
import { ease } from '../motion.js';
import { FIRE } from '../later-tones.js';

const SECONDS = 0.36;
const STEPS = 12;
const RADIUS = 42;
const PUFFS = 9;
/** These keep a chain cheap, and its light even: fireballs never pile up into a flash. */
const MAX_BLASTS = 8;
const MIN_DISTANCE = 60;

const blastSprite = memoize((step: number): Sprite => {
  const age = (step + 0.5) / STEPS;
  const reach = RADIUS * (1 - 0.72 * (1 - age) ** 2.5);
  return {
    width: reach * 2,
    height: reach * 2,
    paint(context) {
      paintGlow(context, FIRE[1], 1 - age, 0, 0, reach);
      context.globalAlpha = 1 - ease(age, 0.55, 1);
      // Puffs burn out from the middle: smoke, flame and then the hot core of each.
      for (const [colour, size] of [
        ['#6b1a2a', 1],
        [FIRE[2], 0.85 - age * 0.4],
        [FIRE[1], 0.62 - age * 0.7],
        [FIRE[0], 0.36 - age * 0.8],
      ] as const) {
        for (let puff = 0; puff < PUFFS && size > 0; puff++) {
          const angle = (puff / PUFFS) * 2 * Math.PI;
          const out = reach * (0.25 + 0.4 * age) * (puff % 2 ? 0.8 : 1.1);
          const radius = reach * (0.52 - 0.3 * age) * size * (puff % 3 ? 0.85 : 1.1);
          fillOval(context, colour, Math.cos(angle) * out, Math.sin(angle) * out, radius);
        }
      }
    },
  };
});

/** The fireballs of explosions. Reduced motion has none. */
export class Blasts {
  #blasts: (Point & { age: number })[] = [];

  add({ x, y }: Point): void {
    if (this.#blasts.length >= MAX_BLASTS) return;
    if (this.#blasts.some((other) => Math.hypot(other.x - x, other.y - y) < MIN_DISTANCE)) return;
    this.#blasts.push({ x, y, age: 0 });
  }

  draw({ stamp, elapsedSeconds, reducedMotion }: Frame): void {
    this.#blasts = this.#blasts.filter((blast) => (blast.age += elapsedSeconds / SECONDS) < 1);
    if (reducedMotion) return;
    for (const { x, y, age } of this.#blasts) stamp(blastSprite(Math.floor(age * STEPS)), x, y);
  }
}
