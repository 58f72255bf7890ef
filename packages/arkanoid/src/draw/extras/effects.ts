import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import { translate } from '@lilypad-arcade/cabinet/localize';
import { clamp } from '@lilypad-arcade/geometry';
import { BONUSES } from '../../rules/content/bonuses.js';
import { FLOOR_Y } from '../../rules/effects/stats.js';
import { WORLD, type BonusKind, type Cue, type State } from '../../rules/state.js';
import { artSprite } from '../art.js';
import { ALL_BRICK_ART } from '../content/all-bricks.js';
import { BONUS_ART } from '../content/bonuses.js';
import { BONUS_NAMES } from '../content/names.js';
import { glowSprite } from '../glow.js';
import { Sparks } from '../sparks.js';
import { TEAL } from '../later-tones.js';
import { GREEN, INK, RED, SILVER } from '../tones.js';
import { MAX_TRAILS } from '../trails.js';
import { wordsSprite } from '../words-sprite.js';
import { Blasts } from './blasts.js';
import { Rubble } from './rubble.js';

const FLOOR_GLOW = glowSprite(TEAL[0], 130, 30);
const CROSS = artSprite(16, 16, '', `${INK} 5M-4 0h8M0-4v8;${TEAL[0]} 2.5M-4 0h8M0-4v8`);
const MAX_NAMES = 3;
const NAME_SECONDS = 1.1;

/** Answers the cues that only runs with extras have, and thins out those that come in crowds. */
export class ExtraEffects {
  readonly #sparks = new Sparks();
  readonly #blasts = new Blasts();
  readonly #rubble = new Rubble(this.#sparks);
  /** The bonuses that were just collected, newest first. */
  #names: { kind: BonusKind; x: number; age: number }[] = [];

  /** Returns whether the cue needs no other answer. */
  react(cue: Cue, { paddle, balls }: State): boolean {
    const sparks = this.#sparks;
    switch (cue.type) {
      case 'break':
        if (!this.#rubble.isCrowded()) return false;
        this.#rubble.add(cue, ALL_BRICK_ART[cue.kind].tones);
        break;
      case 'crack':
      case 'clang':
        return this.#rubble.isCrowded();
      case 'wall':
      case 'paddle':
        return balls.length > MAX_TRAILS && this.#rubble.isCrowded();
      case 'blast':
        this.#blasts.add(cue);
        break;
      case 'grow':
        if (!this.#rubble.isCrowded()) sparks.shatter(cue, GREEN, 6, 90, 0.5, 7);
        break;
      case 'heal':
        // A whole wall may heal in one tick.
        if (this.#rubble.isCrowded()) break;
        sparks.pulse(0.6, ({ stamp }, progress) =>
          stamp(CROSS, cue.x, cue.y - 6 - progress * 16, { opacity: (1 - progress) * 2 }),
        );
        break;
      case 'dud':
        sparks.outline(cue, SILVER[2], 0);
        break;
      case 'floor':
        if (this.#rubble.isCrowded()) break;
        sparks.pulse(0.4, ({ stamp }, progress) =>
          stamp(FLOOR_GLOW, cue.x, FLOOR_Y, { opacity: 1 - progress }),
        );
        break;
      case 'bonus': {
        const others = this.#names.filter(({ kind }) => kind !== cue.kind);
        if (others.length === this.#names.length) {
          sparks.shatter(cue, BONUS_ART[cue.kind].tones, 10, 200, 0.5, 7);
        }
        this.#names = [{ kind: cue.kind, x: paddle.x, age: 0 }, ...others].slice(0, MAX_NAMES);
        break;
      }
      default:
        return false;
    }
    return true;
  }

  draw(frame: Frame, paddleY: number): void {
    this.#rubble.update(frame);
    this.#blasts.draw(frame);
    this.#sparks.draw(frame);
    this.#names = this.#names.filter(
      (name) => (name.age += frame.elapsedSeconds / NAME_SECONDS) < 1,
    );
    this.#names.forEach(({ kind, x, age }, line) => {
      const [colour] = BONUSES[kind].good ? GREEN : RED;
      const sprite = wordsSprite(translate(BONUS_NAMES[kind]), 13, colour);
      const inside = clamp(x, sprite.width / 2, WORLD.width - sprite.width / 2);
      const rise = frame.reducedMotion ? 0 : age * 12;
      frame.stamp(sprite, inside, paddleY - 36 - line * 23 - rise, { opacity: (1 - age) * 3 });
    });
  }
}
