import { strokePath, type Frame } from '@lilypad-arcade/cabinet/drawing';
import { msg, translate } from '@lilypad-arcade/cabinet/localize';
import { WORLD, type Cue, type State } from '../rules/state.js';
import { FIRST_WEAR_LEVEL } from '../rules/wear.js';
import { ALL_BRICK_ART } from './content/all-bricks.js';
import { CAPSULE_NAMES } from './content/capsule-names.js';
import { CAPSULE_TONES } from './content/capsules.js';
import { glowSprite } from './glow.js';
import { CONFETTI, Sparks } from './sparks.js';
import { BLUE, GOLD, PINK, SILVER } from './tones.js';

const MISS_GLOW = glowSprite('#ff4f7a', 340, 170);
const SPARKS = ['#9ff0ff', '#4fd8ff'];
const NOTICE = { x: WORLD.width / 2, y: 470 };

/** Shards, sparks and glows that answer cues. The balls are drawn over them. */
export class Effects {
  readonly #sparks = new Sparks();

  react(cue: Cue, { paddle, level }: State): void {
    const overPaddle = { x: paddle.x, y: paddle.y - 36 };
    switch (cue.type) {
      case 'break': {
        const colours = ALL_BRICK_ART[cue.kind].tones;
        this.#sparks.smash(cue, colours);
        this.#sparks.label(cue.points, cue, '#fff');
        break;
      }
      case 'crack':
        this.#sparks.crack(cue);
        break;
      case 'clang':
        this.#sparks.outline(cue, GOLD[0], 3);
        break;
      case 'wall':
        this.#sparks.lightWall(cue);
        break;
      case 'launch':
      case 'paddle':
      case 'catch':
      case 'recall':
        this.#sparks.shatter(cue, SPARKS, 8, 120, 0.4, 5);
        break;
      case 'wear':
        this.#sparks.shatter(cue, PINK, 18, 220);
        if (level === FIRST_WEAR_LEVEL)
          this.#sparks.label(
            msg('Returns chip the paddle', {
              desc: 'Each time that it hits the ball, the paddle gets shorter.',
            }),
            NOTICE,
            '#df4',
            16,
          );
        break;
      case 'miss':
        this.#sparks.pulse(0.8, ({ stamp }, progress) =>
          stamp(MISS_GLOW, cue.x, cue.y, { opacity: 1 - progress }),
        );
        this.#sparks.shatter(paddle, [...PINK, ...SILVER], 44, 300);
        break;
      case 'capsule':
        this.#sparks.shatter(cue, CAPSULE_TONES[cue.kind], 18, 220, 0.6, 7);
        this.#sparks.label(
          translate(CAPSULE_NAMES[cue.kind]),
          overPaddle,
          CAPSULE_TONES[cue.kind][0],
          16,
        );
        break;
      case 'zap':
        this.#sparks.pulse(0.35, ({ context }, progress) =>
          strokePath(
            context,
            '#df4',
            5 * (1 - progress),
            `M${cue.from.x} ${cue.from.y} ${cue.x} ${cue.y}`,
          ),
        );
        break;
      case 'swarm':
        this.#sparks.label(msg('Fireflies!'), NOTICE, '#df4', 16);
        break;
      case 'pop':
      case 'escape':
      case 'boss-hit':
        this.#sparks.shatter(cue, cue.type === 'boss-hit' ? BLUE : CONFETTI, 20, 200);
        this.#sparks.label(cue.points, cue, '#ffc94d', 11);
        break;
      case 'victory':
      case 'clear':
        for (const x of [100, 260, 420])
          this.#sparks.shatter({ x, y: 230 }, CONFETTI, 40, 300, 1.5);
        break;
      case 'extra-life':
        // Higher than a capsule's name, which may come with it.
        this.#sparks.label(msg('Extra life'), { x: paddle.x, y: overPaddle.y - 26 }, '#8cf06a', 16);
        break;
      default:
        // The rest show in the state itself.
        break;
    }
  }

  draw(frame: Frame): void {
    this.#sparks.draw(frame);
  }
}
