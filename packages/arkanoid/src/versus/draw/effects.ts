import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import { msg, translate } from '@lilypad-arcade/cabinet/localize';
import { PLAYERS } from '@lilypad-arcade/cabinet/players';
import { SEATS, type Seat } from '@lilypad-arcade/engine';
import { clamp } from '@lilypad-arcade/geometry';
import { ALL_BRICK_ART } from '../../draw/content/all-bricks.js';
import { CAPSULE_NAMES } from '../../draw/content/capsule-names.js';
import { glowSprite } from '../../draw/glow.js';
import { FIRE } from '../../draw/later-tones.js';
import { CONFETTI, Sparks } from '../../draw/sparks.js';
import { CYAN } from '../../draw/tones.js';
import { wordsSprite } from '../../draw/words-sprite.js';
import type { MatchCue, MatchState } from '../../rules/index.js';
import { WORLD } from '../../rules/state.js';
import { pointFrom } from '../../rules/versus/seats.js';
import { pipX } from './goal.js';
import { PLAYER_TONES, POWER_TONES } from './looks.js';
import { frameFrom } from './seat-frame.js';

const GOAL_GLOWS = [
  glowSprite(PLAYERS[0].colour, 520, 300),
  glowSprite(PLAYERS[1].colour, 520, 300),
] as const;
const CENTRE = WORLD.width / 2;
const LABEL_Y = 548;
/** Clear of a label that comes at the same time. */
const NOTICE_Y = 496;

/** Shards, glows and words that answer the cues of a match. Neither end is down, so nothing falls. */
export class MatchEffects {
  readonly #sparks = new Sparks(0);
  /** The newest label of each seat and height, to which an older one gives way. */
  readonly #labels = new Map<string, object>();

  react(cue: MatchCue, { players }: MatchState): void {
    const sparks = this.#sparks;
    const { player } = cue;
    const tones = PLAYER_TONES[player];
    switch (cue.type) {
      case 'smash':
        return sparks.smash(cue, ALL_BRICK_ART[cue.kind].tones);
      case 'dent':
        return sparks.crack(cue);
      case 'bank':
        return sparks.lightWall(cue);
      case 'serve':
      case 'return':
        return sparks.shatter(cue, tones, 8, 120, 0.4, 5);
      case 'chip':
        return sparks.shatter(cue, tones, 18, 160, 0.5);
      case 'drop':
        sparks.shatter(cue, tones, 12, 110, 0.5, 7);
        return this.#label(player, msg('Ball lost'), pointFrom(player, cue).x, tones[0]);
      case 'save':
        for (let x = 20; x < WORLD.width; x += 60)
          sparks.shatter({ x, y: cue.y }, CYAN, 6, 120, 0.6, 7);
        return this.#label(
          player,
          msg('Saved!', { desc: 'A goal was prevented.' }),
          pointFrom(player, cue).x,
          CYAN[0],
        );
      case 'power':
        sparks.shatter(cue, POWER_TONES[cue.kind], 18, 220, 0.6, 7);
        return this.#label(
          player,
          translate(CAPSULE_NAMES[cue.kind]),
          pointFrom(player, cue).x,
          POWER_TONES[cue.kind][0],
        );
      case 'heat':
        for (const seat of SEATS) {
          sparks.shatter(players[seat].paddle, FIRE, 24, 200);
          this.#label(seat, msg('Every shot blazes!'), CENTRE, FIRE[0], NOTICE_Y);
        }
        return;
      case 'goal': {
        sparks.pulse(1, ({ stamp }, progress) =>
          stamp(GOAL_GLOWS[player], cue.x, cue.y, { opacity: 1 - progress }),
        );
        sparks.shatter(cue, tones, 60, 380, 1);
        const pip = { x: pipX(players[player].goals - 1), y: WORLD.height - 12 };
        return sparks.shatter(pointFrom(player, pip), tones, 16, 90, 1, 7);
      }
      case 'win':
        for (const x of [100, 260, 420])
          sparks.shatter(pointFrom(player, { x, y: 470 }), CONFETTI, 50, 190, 2.2);
        return;
      default:
        // The rest show in the state itself.
        return;
    }
  }

  draw(frame: Frame): void {
    this.#sparks.draw(frame);
  }

  /** Words that face a player, and rise from their end. `x` is as they see it. */
  #label(seat: Seat, text: string, x: number, colour: string, y: number = LABEL_Y): void {
    const sprite = wordsSprite(text, 14, colour);
    const inside = clamp(x, sprite.width / 2, WORLD.width - sprite.width / 2);
    const label = {};
    this.#labels.set(`${seat} ${y}`, label);
    this.#sparks.notice(1.1, (frame, progress) => {
      if (this.#labels.get(`${seat} ${y}`) !== label) return;
      const rise = frame.reducedMotion ? 0 : 20 * progress;
      frameFrom(seat, frame).stamp(sprite, inside, y - rise, { opacity: (1 - progress) * 3 });
    });
  }
}
