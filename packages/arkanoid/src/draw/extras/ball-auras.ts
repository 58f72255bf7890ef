import type { Frame, Sprite } from '@lilypad-arcade/cabinet/drawing';
import type { Stats } from '../../rules/effects/stats.js';
import type { Ball } from '../../rules/state.js';
import { artSprite, oval } from '../art.js';
import { memoize } from '../memoize.js';
import { shownAt } from '../motion.js';
import { FIRE } from '../later-tones.js';
import { CYAN, PINK, SILVER } from '../tones.js';

/** What surrounds every ball while a stat is above 0. Each has its own shape. */
interface Aura {
  stat: keyof Stats;
  sprite: Sprite;
  trail: string;
}

const POSES = 4;
const POSES_PER_SECOND = 10;
const FLAMES = 'M0-17l4 8 8-3-3 8 8 4-8 4 3 8-8-3-4 8z';
const ARCS = 'M3-17l-3 6 5 1-2 4M17 3l-6-3-1 5-4-2M-3 17l3-6-5-1 2-4M-17-3l6 3 1-5 4 2';

const AURAS: readonly Aura[] = [
  {
    stat: 'explosive',
    sprite: artSprite(38, 38, `${FIRE[2]} ${FLAMES};${FIRE[1]} ${oval(0, 0, 10)}`),
    trail: FIRE[1],
  },
  {
    stat: 'energy',
    sprite: artSprite(
      38,
      38,
      '',
      `#3fd4f555 ${oval(0, 0, 15)};${CYAN[1]} 2${oval(0, 0, 10)};#fff 1.6${ARCS}`,
    ),
    trail: CYAN[0],
  },
  {
    stat: 'weak',
    sprite: artSprite(30, 30, '', `${SILVER[1]} 2M-4-11h8M11-4v8M4 11h-8M-11 4v-8`),
    trail: SILVER[2],
  },
  {
    stat: 'scatter',
    sprite: artSprite(38, 38, `${PINK[1]} 2M7-12h5v5M7 12h5V7`),
    trail: PINK[1],
  },
];

/** The auras of some stats as one picture, so that a ball takes one stamp however many there are. */
const aurasSprite = memoize((step: number, ...shown: (keyof Stats)[]): Sprite => ({
  width: 38,
  height: 38,
  paint(context) {
    // Every aura looks the same after a quarter of a turn.
    context.rotate((step / POSES) * (Math.PI / 2));
    for (const { stat, sprite } of AURAS) if (shown.includes(stat)) sprite.paint(context);
  },
}));

/** The colour that an effect gives to the balls' trails, if any does. */
export function trailColour(stats: Stats): string | undefined {
  return AURAS.find(({ stat }) => stats[stat] > 0)?.trail;
}

/** Draws what effects add to the balls, which go over it. */
export function drawAuras(
  balls: readonly Ball[],
  stats: Stats,
  paddleX: number,
  frame: Frame,
): void {
  const step = frame.reducedMotion ? 0 : Math.floor(frame.seconds * POSES_PER_SECOND) % POSES;
  const shown = AURAS.filter(({ stat }) => stats[stat] > 0).map(({ stat }) => stat);
  if (shown.length === 0) return;
  const sprite = aurasSprite(step, ...shown);
  for (const ball of balls) {
    const [x, y] = shownAt(ball, frame);
    frame.stamp(sprite, ball.hold ? paddleX + ball.hold.offset : x, y);
  }
}
