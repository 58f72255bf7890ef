import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import type { Cue, State } from '../rules/state.js';
import { Banner } from './banner.js';
import { CapsuleRenderer } from './capsule.js';
import { Caption } from './caption.js';
import { CAPSULE_TONES } from './content/capsules.js';
import { Effects } from './effects.js';
import { drawEnemy } from './enemies.js';
import { drawExit } from './exit.js';
import { drawFittings } from './fittings.js';
import type { GridRenderer } from './grid.js';
import { drawLasers } from './lasers.js';
import { drawShimmer } from './shimmer.js';
import { drawSwarm } from './swarm.js';
import { heatOf, Trails } from './trails.js';
import { WallPatcher } from './wall-patcher.js';

export { sceneOf } from './scenes.js';

/**
 * Draws all that only appears once play has begun, which a start screen does not wait for.
 * `x`, `y` is where the paddle is in this frame.
 */
export class PlayRenderer {
  /** What draws the bricks, where the campaign's art is not enough. */
  readonly bricks: GridRenderer | undefined;
  readonly wall: WallPatcher = new WallPatcher();
  readonly #effects = new Effects();
  readonly #banner = new Banner();
  readonly #caption = new Caption();
  readonly #capsule = new CapsuleRenderer(CAPSULE_TONES);
  readonly #trails = new Trails();

  react(cue: Cue, state: State): void {
    this.#effects.react(cue, state);
  }

  /** What lies between the bricks and the paddle. */
  draw(state: State, frame: Frame, arriving: boolean): void {
    this.drawOnBricks(state, frame, arriving);
    if (state.rounds) this.#caption.draw(state.grid, frame);
    drawExit(state, frame);
    for (const enemy of state.enemies) drawEnemy(enemy, frame);
    this.#effects.draw(frame);
    this.#banner.draw(state, frame);
    drawSwarm(state, frame);
    drawLasers(state.lasers, frame);
    if (state.capsule) this.#capsule.draw(state.capsule, frame);
  }

  drawBehindPaddle({ paddle }: State, x: number, y: number, opacity: number, frame: Frame): void {
    drawFittings(paddle, x, y, opacity, frame);
  }

  drawBehindBalls(state: State, _x: number, _y: number, frame: Frame): void {
    this.drawTrails(state, frame);
  }

  /** Bricks that are still arriving do not shimmer. */
  protected drawOnBricks(state: State, frame: Frame, arriving: boolean): void {
    if (!arriving) drawShimmer(state.grid, frame);
  }

  protected drawTrails(
    { balls, speed }: State,
    frame: Frame,
    colour: string = heatOf(speed),
  ): void {
    for (const ball of balls) this.#trails.draw(ball, colour, frame);
  }
}
