import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import type { Cue, State } from '../rules/state.js';
import type { Backdrop } from './backdrops.js';
import { Banner } from './banner.js';
import { CapsuleRenderer } from './capsule.js';
import { Caption } from './caption.js';
import { ALL_BRICK_ART } from './content/all-bricks.js';
import { CAPSULE_TONES } from './content/capsules.js';
import { Effects } from './effects.js';
import { drawEnemy } from './enemies.js';
import { drawExit } from './exit.js';
import { drawFittings } from './fittings.js';
import type { ArtOf } from './grid.js';
import { drawLasers } from './lasers.js';
import { drawSwarm } from './swarm.js';
import { drawStreaks, heatOf, MAX_TRAILS, Trails } from './trails.js';
import { WallRenderer } from './wall.js';

/**
 * Draws all that only appears once play has begun, which a start screen does not wait for.
 * `x`, `y` is where the paddle is in this frame.
 */
export class PlayRenderer {
  readonly #wall: WallRenderer;
  readonly #effects = new Effects();
  readonly #banner = new Banner();
  readonly #caption = new Caption();
  readonly #capsule = new CapsuleRenderer(CAPSULE_TONES);
  readonly #trails = new Trails();

  constructor(artOf: ArtOf = (kind) => ALL_BRICK_ART[kind]) {
    this.#wall = new WallRenderer(artOf);
  }

  react(cue: Cue, state: State): void {
    if (cue.type === 'round') this.#wall.arrive();
    this.#effects.react(cue, state);
  }

  drawWall(state: State, backdrop: Backdrop, frame: Frame): void {
    this.#wall.draw(state, backdrop, frame);
  }

  /** What lies between the bricks and the paddle. */
  draw(state: State, frame: Frame): void {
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

  protected drawTrails(
    { balls, speed }: State,
    frame: Frame,
    colour: string = heatOf(speed),
  ): void {
    if (balls.length > MAX_TRAILS) drawStreaks(balls, speed, colour, frame);
    else for (const ball of balls) this.#trails.draw(ball, colour, frame);
  }
}
