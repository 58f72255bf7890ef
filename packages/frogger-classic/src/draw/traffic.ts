import {
  fillOval,
  fillPath,
  strokePath,
  type Frame,
  type Sprite,
} from '@lilypad-arcade/cabinet/drawing';
import { rhythmTick, SNAKE_LENGTH, snakeOffset } from '../rules/creatures.js';
import type { Lane, State, Thing } from '../rules/index.js';
import { signalledChange, speedsUp } from '../rules/lanes.js';
import { LANE_WIDTH, rowY, WORLD } from '../rules/world.js';
import { mirrored, PALETTE } from './brushes.js';
import { OTTER, paintSnake } from './creatures.js';
import { LADY } from './frog-sprites.js';
import { paintAlligator, paintLog, paintTurtles } from './floaters.js';
import { drawDivers, drawOtter } from './rhythms.js';
import { paintBulldozer, paintCar, paintRaceCar, paintTruck } from './vehicles.js';

interface Look {
  paint: (context: CanvasRenderingContext2D, thing: Thing, beat: number) => void;
  /** For a thing with moving parts. */
  beatsPerSecond?: number;
  /** For a thing that needs less room than `MARGIN`: empty pixels cost as much to draw as any. */
  margin?: number;
}

const LOOKS: Readonly<Record<Thing['kind'], Look>> = {
  car: { paint: paintCar },
  truck: { paint: paintTruck },
  bulldozer: { paint: paintBulldozer, beatsPerSecond: 12 },
  'race-car': { paint: paintRaceCar },
  log: { paint: paintLog, margin: 15 },
  turtles: { paint: paintTurtles, beatsPerSecond: 6, margin: 6 },
  alligator: { paint: paintAlligator, beatsPerSecond: 4 },
  snake: { paint: paintSnake, beatsPerSecond: 8 },
};
const BEATS = 4;
/** Room at each end of a picture for headlight beams and wakes. */
const MARGIN = 26;

const LOG_SNAKE: Thing = {
  kind: 'snake',
  twist: null,
  phaseTicks: 0,
  x: 0,
  length: SNAKE_LENGTH,
  variant: 0,
};

const FLAME: Sprite = {
  width: 60,
  height: 20,
  paint(context) {
    fillPath(context, '#ff6a2b', 'M0-5q-9-6-20-2l5 3-13 4 13 4-5 3q11 4 20-2');
    fillPath(context, '#ffe680', 'M0-3q-7-2-16 3 9 5 16 3');
  },
};

const BRAKING: Sprite = {
  width: 60,
  height: 40,
  paint: (context) =>
    mirrored(context, 'y', () => {
      strokePath(context, '#05060a99', 5, 'M0 12.5h-26');
      fillOval(context, '#ff3b4e66', -1, 7, 7);
      fillOval(context, '#ff8591', 0, 7, 2.4, 4);
    }),
};

const RIPPLE: Sprite = {
  width: 44,
  height: 12,
  paint: (context) =>
    strokePath(context, PALETTE.foam, 1.5, 'M-19-1q5 3 10-1 5 4 10 0M4 4q7 2 15-1'),
};
const RIPPLES_PER_LANE = 9;

/** Draws what moves in the lanes, and keeps the pictures that it has made. */
export class Traffic {
  readonly #sprites = new Map<string, Sprite>();

  /** Draws the lanes of one kind, so that the frog can go above the river but under the wheels. */
  draw(state: State, kind: Lane['kind'], frame: Frame): void {
    state.lanes.forEach((lane, row) => {
      if (lane.kind !== kind) return;
      if (kind === 'river' && !frame.highContrast) drawRipples(lane, row, frame);
      for (const thing of lane.things) this.#drawThing(state, thing, lane, rowY(row), frame);
    });
  }

  #drawThing(state: State, thing: Thing, lane: Lane, y: number, frame: Frame): void {
    // Going back along the speed, rather than to the last position, never crosses a wrap.
    const x = thing.x - lane.speed * (1 - frame.alpha);
    const reach = thing.twist === 'otter' ? OTTER.calm.width : MARGIN;
    if (Math.abs(x - WORLD.width / 2) > (WORLD.width + thing.length) / 2 + reach) return;
    const heading = Math.sign(lane.speed);
    const seconds = frame.reducedMotion ? 0 : frame.seconds;
    const tailX = x - (heading * thing.length) / 2;
    const tick = state.tick - 1 + frame.alpha;
    const rhythm = rhythmTick(thing, state.tick);
    const sprite = this.#spriteOf(thing, heading, seconds);

    if (thing.twist === 'dives') drawDivers(sprite, x, y, thing.length, rhythm, frame);
    else frame.stamp(sprite, x, y);

    if (thing.twist === 'snake') {
      const offset = snakeOffset(thing, tick);
      const way = snakeOffset(thing, tick + 1) < offset ? -1 : 1;
      frame.stamp(this.#spriteOf(LOG_SNAKE, way, seconds), x + offset, y);
    } else if (thing.twist === 'lady' && state.lady === 'waiting') {
      frame.stamp(LADY, x, y - Math.abs(Math.sin(seconds * 4)) * 4, {
        rotation: Math.sin(seconds * 2) * 0.2,
      });
    } else if (thing.twist === 'otter') {
      drawOtter(tailX, y, heading, rhythm, frame);
    }

    const change = signalledChange(lane);
    if (!change) return;
    if (speedsUp(lane, change)) {
      frame.stamp(FLAME, tailX, y, { scaleX: heading * (1 + 0.2 * Math.sin(seconds * 17)) });
    } else frame.stamp(BRAKING, tailX, y, { scaleX: heading });
  }

  #spriteOf(thing: Thing, heading: number, seconds: number): Sprite {
    const beat = Math.floor(seconds * (LOOKS[thing.kind].beatsPerSecond ?? 0)) % BEATS;
    const key = `${thing.kind} ${thing.twist} ${thing.length} ${thing.variant} ${heading} ${beat}`;
    let sprite = this.#sprites.get(key);
    if (!sprite) {
      sprite = {
        width: thing.length + 2 * (LOOKS[thing.kind].margin ?? MARGIN),
        height: LANE_WIDTH,
        paint(context) {
          context.scale(heading, 1);
          LOOKS[thing.kind].paint(context, thing, beat);
        },
      };
      this.#sprites.set(key, sprite);
    }
    return sprite;
  }
}

function drawRipples(lane: Lane, row: number, frame: Frame): void {
  const seconds = frame.reducedMotion ? 0 : frame.seconds;
  const span = WORLD.width + 2 * RIPPLE.width;
  for (let index = 0; index < RIPPLES_PER_LANE; index++) {
    const scatter = index * 2.4 + row * 1.7;
    const along = (index * span) / RIPPLES_PER_LANE + row * 31 + seconds * lane.speed * 24;
    const x = along - Math.floor(along / span) * span - RIPPLE.width;
    const opacity = 0.24 + 0.16 * Math.sin(seconds * 1.6 + scatter * 3);
    frame.stamp(RIPPLE, x, rowY(row) + Math.sin(scatter) * 19, { opacity });
  }
}
