import { Particles, type Frame } from '@lilypad-arcade/cabinet/drawing';
import type { Cue, State } from '../rules/index.js';
import { Banner } from './banner.js';
import { drawDeath } from './deaths.js';
import { addEffects } from './effects.js';
import { FROG } from './frog-sprites.js';
import { drawHomes } from './homes.js';
import { drawVisitor } from './visitors.js';

/** Draws all that a start screen does not show: visitors, filled homes, deaths, effects and banners. */
export class Happenings {
  readonly #particles = new Particles();
  readonly #banner = new Banner();

  react(cue: Cue, state: State): void {
    addEffects(this.#particles, cue, state);
  }

  /** What goes under the traffic. */
  drawBelow(state: State, frame: Frame): void {
    const { interlude } = state;
    drawVisitor(state, frame);
    drawHomes(state, frame);
    if (interlude && interlude.reason !== 'home' && interlude.reason !== 'cleared') {
      drawDeath(interlude.reason, state, FROG, interlude.elapsedTicks + frame.alpha, frame);
    }
  }

  /** What goes over everything. */
  drawAbove(state: State, frame: Frame): void {
    this.#particles.draw(frame);
    this.#banner.draw(state, frame);
  }
}
