import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import type { Cue, State } from '../rules/state.js';
import { Banner } from './banner.js';
import { CapsuleRenderer } from './capsule.js';
import { CAPSULE_TONES } from './content/capsules.js';
import { Effects } from './effects.js';
import { drawEnemy } from './enemies.js';
import { drawExit } from './exit.js';
import { drawLasers } from './lasers.js';
import { drawShimmer } from './shimmer.js';
import { drawSwarm } from './swarm.js';
import { heatOf, Trails } from './trails.js';

export { drawFittings } from './fittings.js';
export { sceneOf } from './scenes.js';

/** Draws all that only appears once play has begun, which a start screen does not wait for. */
export class PlayRenderer {
  readonly #effects = new Effects();
  readonly #banner = new Banner();
  readonly #capsule = new CapsuleRenderer(CAPSULE_TONES);
  readonly #trails = new Trails();

  react(cue: Cue, state: State): void {
    this.#effects.react(cue, state);
  }

  /** What lies between the bricks and the paddle. Bricks that are still arriving do not shimmer. */
  draw(state: State, frame: Frame, arriving: boolean): void {
    if (!arriving) drawShimmer(state.grid, frame);
    drawExit(state, frame);
    for (const enemy of state.enemies) drawEnemy(enemy, frame);
    this.#effects.draw(frame);
    this.#banner.draw(state, frame);
    drawSwarm(state, frame);
    drawLasers(state.lasers, frame);
    if (state.capsule) this.#capsule.draw(state.capsule, frame);
  }

  /** What lies between the paddle and the balls. */
  drawTrails({ balls, speed }: State, frame: Frame): void {
    for (const ball of balls) this.#trails.draw(ball, heatOf(speed), frame);
  }
}
