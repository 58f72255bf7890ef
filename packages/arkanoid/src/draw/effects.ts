import { fillBox, Particles, strokePath, type Frame } from '@lilypad-arcade/cabinet/drawing';
import type { Box, Point } from '@lilypad-arcade/geometry';
import { WORLD, type Cue, type State } from '../rules/state.js';
import { FIRST_WEAR_LEVEL } from '../rules/wear.js';
import { BRICK_TONES } from './brick.js';
import { CAPSULE_TONES } from './capsule-tones.js';
import { glowSprite } from './glow.js';
import { Trails } from './trails.js';

/** A brief effect; `progress` runs from 0 to 1 over its `seconds`. */
interface Pulse {
  age: number;
  seconds: number;
  draw(frame: Frame, progress: number): void;
}

const SIDE_GLOW = glowSprite('#7fe4ff', 30, 130);
const TOP_GLOW = glowSprite('#7fe4ff', 130, 30);
const MISS_GLOW = glowSprite('#ff4f7a', 340, 170);
const SPARKS = ['#9ff0ff', '#4fd8ff'];
const CONFETTI = Object.values(BRICK_TONES).map(([, body]) => body);
const OUTLINE = '#0b0f1e';
const NOTICE = { x: WORLD.width / 2, y: 470 };

/** Shards, sparks and glows that answer cues, and the balls' trails. The balls are drawn over them. */
export class Effects {
  readonly trails = new Trails();
  readonly #particles = new Particles();
  #pulses: Pulse[] = [];

  react(cue: Cue, { paddle, level }: State): void {
    const overPaddle = { x: paddle.x, y: paddle.y - 36 };
    switch (cue.type) {
      case 'break': {
        const colours = BRICK_TONES[cue.kind];
        this.#outline(cue, colours[0], 9);
        for (const side of [-1, 1]) {
          this.#shatter({ x: cue.x + (side * cue.width) / 4, y: cue.y }, colours, 6, 130);
        }
        this.#label(cue.points, cue, colours[0]);
        break;
      }
      case 'crack':
        this.#outline(cue, '#fff', 2);
        this.#shatter(cue, BRICK_TONES.S, 4, 90);
        break;
      case 'clang':
        this.#outline(cue, BRICK_TONES['#'][0], 3);
        break;
      case 'wall':
        this.#lightWall(cue);
        break;
      case 'launch':
      case 'paddle':
      case 'catch':
      case 'recall':
        this.#shatter(cue, SPARKS, 8, 120, 0.4, 5);
        break;
      case 'wear':
        this.#shatter(cue, BRICK_TONES.P, 18, 220);
        if (level === FIRST_WEAR_LEVEL) this.#label('Returns chip the paddle', NOTICE, '#df4', 16);
        break;
      case 'miss':
        this.#pulse(0.8, ({ stamp }, progress) =>
          stamp(MISS_GLOW, cue.x, cue.y, { opacity: 1 - progress }),
        );
        this.#shatter(paddle, [...BRICK_TONES.P, ...BRICK_TONES.S], 44, 300);
        break;
      case 'capsule':
        this.#shatter(cue, CAPSULE_TONES[cue.kind], 18, 220, 0.6, 7);
        this.#label(cue.kind, overPaddle, CAPSULE_TONES[cue.kind][0], 16);
        break;
      case 'zap':
        this.#pulse(0.35, ({ context }, progress) =>
          strokePath(
            context,
            '#df4',
            5 * (1 - progress),
            `M${cue.from.x} ${cue.from.y} ${cue.x} ${cue.y}`,
          ),
        );
        break;
      case 'swarm':
        this.#label('Fireflies!', NOTICE, '#df4', 16);
        break;
      case 'pop':
      case 'escape':
      case 'boss-hit':
        this.#shatter(cue, cue.type === 'boss-hit' ? BRICK_TONES.B : CONFETTI, 20, 200);
        this.#label(cue.points, cue, '#ffc94d', 11);
        break;
      case 'victory':
      case 'clear':
        for (const x of [100, 260, 420]) this.#shatter({ x, y: 230 }, CONFETTI, 40, 300, 1.5);
        break;
      case 'extra-life':
        // Higher than a capsule's name, which may come with it.
        this.#label('Extra life', { x: paddle.x, y: overPaddle.y - 26 }, '#8cf06a', 16);
        break;
      default:
        // The rest show in the state itself.
        break;
    }
  }

  draw(frame: Frame): void {
    this.#pulses = this.#pulses.filter(
      (pulse) => (pulse.age += frame.elapsedSeconds) < pulse.seconds,
    );
    if (!frame.reducedMotion) {
      for (const pulse of this.#pulses) pulse.draw(frame, pulse.age / pulse.seconds);
    }
    this.#particles.draw(frame);
  }

  #pulse(seconds: number, draw: Pulse['draw']): void {
    this.#pulses.push({ age: 0, seconds, draw });
  }

  #label(text: string | number, { x, y }: Point, colour: string, size = 9): void {
    this.#particles.label(`${text}`, x, y, { size, colour, outline: OUTLINE });
  }

  #shatter(
    at: Point,
    colours: readonly string[],
    count: number,
    speed: number,
    seconds = 0.8,
    size = 11,
  ): void {
    const look = { shape: 'shard', size, gravity: 480 } as const;
    this.#particles.burst({ ...at, ...look, colours, count, speed, seconds });
  }

  /** The ghost of a struck brick, which swells by `growth` as it fades. */
  #outline({ x, y, width, height }: Box, colour: string, growth: number): void {
    this.#pulse(0.2, ({ context }, progress) => {
      const swell = growth * progress;
      context.globalAlpha = 0.7 * (1 - progress);
      fillBox(context, colour, x, y, width + swell, height + swell, 4);
      context.globalAlpha = 1;
    });
  }

  /** The walls are the world's edges, and show only where they are struck. */
  #lightWall({ x, y }: Point): void {
    const onTop = y < Math.min(x, WORLD.width - x);
    const sideX = x < WORLD.width / 2 ? 0 : WORLD.width;
    this.#pulse(0.4, ({ stamp }, progress) => {
      const pose = { opacity: 1 - progress };
      if (onTop) stamp(TOP_GLOW, x, 0, pose);
      else stamp(SIDE_GLOW, sideX, y, pose);
    });
  }
}
