import {
  fillOval,
  fillPath,
  inPose,
  strokePath,
  type Frame,
  type Sprite,
} from '@lilypad-arcade/cabinet/drawing';
import { rhythmTick, SNAKE_LENGTH, snakeOffset } from '../rules/creatures.js';
import type { Lane, State, Thing } from '../rules/index.js';
import { signalledChange, speedsUp } from '../rules/lanes.js';
import { rowY, WORLD } from '../rules/world.js';
import { inSteps, mirrored } from './brushes.js';
import { OTTER } from './creatures.js';
import { LADY } from './frog-sprites.js';
import { figureOf, type Figure } from './looks.js';
import { drawDivers, drawOtter } from './rhythms.js';
import { drawRipples } from './ripples.js';

/** How far past its ends a thing shows, with its headlight beams or its flame. */
const REACH = 36;

const LOG_SNAKE: Thing = {
  kind: 'snake',
  twist: null,
  phaseTicks: 0,
  x: 0,
  length: SNAKE_LENGTH,
  variant: 0,
};

const LOG_SNAKES = { left: figureOf(LOG_SNAKE, -1), right: figureOf(LOG_SNAKE, 1) };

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

/** Draws what moves in the lanes. */
export class Traffic {
  readonly #figures = new WeakMap<Thing, Figure>();

  /** Draws the lanes of one kind. */
  draw(state: State, kind: Lane['kind'], frame: Frame): void {
    state.lanes.forEach((lane, row) => {
      if (lane.kind !== kind) return;
      if (kind === 'river' && !frame.highContrast) drawRipples(lane, row, frame);
      this.#drawLane(state, lane, rowY(row), frame);
    });
  }

  #drawLane(state: State, lane: Lane, y: number, frame: Frame): void {
    const heading = Math.sign(lane.speed);
    const seconds = frame.reducedMotion ? 0 : frame.seconds;
    // Going back along the speed, rather than to the last position, never crosses a wrap.
    const lag = lane.speed * (1 - frame.alpha);
    const change = signalledChange(lane);
    for (const thing of lane.things) {
      const { twist, length } = thing;
      const x = thing.x - lag;
      const reach = twist === 'otter' ? OTTER.calm.width : REACH;
      if (Math.abs(x - WORLD.width / 2) > (WORLD.width + length) / 2 + reach) continue;
      let figure = this.#figures.get(thing);
      if (!figure) this.#figures.set(thing, (figure = figureOf(thing, heading)));
      const tailX = x - (heading * length) / 2;

      const sprite = figure.at(seconds);
      const spriteX = x + figure.offsetX;
      if (twist === 'dives')
        drawDivers(sprite, spriteX, y, length, rhythmTick(thing, state.tick), frame);
      else frame.stamp(sprite, spriteX, y);

      if (twist === 'snake') {
        drawLogSnake(thing, x, y, state.tick - 1 + frame.alpha, seconds, frame);
      } else if (twist === 'lady' && state.lady === 'waiting') {
        const lady = inPose(LADY, { rotation: inSteps(Math.sin(seconds * 2)) * 0.2 });
        frame.stamp(lady, x, y - Math.abs(Math.sin(seconds * 4)) * 4);
      } else if (twist === 'otter') {
        drawOtter(tailX, y, heading, rhythmTick(thing, state.tick), frame);
      } else if (change && speedsUp(lane, change)) {
        const scaleX = heading * (1 + 0.2 * inSteps(Math.sin(seconds * 17)));
        frame.stamp(inPose(FLAME, { scaleX }), tailX, y);
      } else if (change) {
        frame.stamp(inPose(BRAKING, { scaleX: heading }), tailX, y);
      }
    }
  }
}

function drawLogSnake(
  log: Thing,
  logX: number,
  y: number,
  tick: number,
  seconds: number,
  { stamp }: Frame,
): void {
  const offset = snakeOffset(log, tick);
  const snake = LOG_SNAKES[snakeOffset(log, tick + 1) < offset ? 'left' : 'right'];
  stamp(snake.at(seconds), logX + offset + snake.offsetX, y);
}
