import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import { ALL_BRICKS } from '../../rules/content/all-bricks.js';
import type { Cue, State } from '../../rules/state.js';
import { ALL_BRICK_ART } from '../content/all-bricks.js';
import { PlayRenderer as CampaignRenderer } from '../in-play.js';
import { drawAuras, trailColour } from './ball-auras.js';
import { ExtraEffects } from './effects.js';
import { drawFalling } from './falling.js';
import { FieldRenderer } from './field.js';
import { drawGauges } from './gauges.js';
import { PaddleGear } from './paddle-gear.js';

/** Draws play with all that a state's `extras` add: every brick, the bonuses, and their effects. */
export class PlayRenderer extends CampaignRenderer {
  readonly #field = new FieldRenderer();
  readonly #effects = new ExtraEffects();
  readonly #gear = new PaddleGear();

  constructor() {
    super((kind, damage) =>
      ALL_BRICKS[kind].veiled && damage === 0 ? undefined : ALL_BRICK_ART[kind],
    );
  }

  override react(cue: Cue, state: State): void {
    if (!state.extras || !this.#effects.react(cue, state)) super.react(cue, state);
  }

  override draw(state: State, frame: Frame): void {
    if (state.extras) {
      this.#field.draw(state.extras, frame);
      this.#effects.draw(frame, state.paddle.y);
    }
    super.draw(state, frame);
  }

  override drawBehindPaddle(
    state: State,
    x: number,
    y: number,
    opacity: number,
    frame: Frame,
  ): void {
    const { paddle, extras } = state;
    if (extras) {
      drawGauges(extras.active, frame);
      drawFalling(extras, frame);
      this.#gear.drawBehind(paddle, extras, x, y, opacity, frame);
    }
    super.drawBehindPaddle(state, x, y, opacity, frame);
  }

  override drawBehindBalls(state: State, x: number, y: number, frame: Frame): void {
    const { paddle, balls, extras } = state;
    if (extras) this.#gear.drawOver(paddle, extras, x, y, frame);
    this.drawTrails(state, frame, extras && trailColour(extras.stats));
    if (extras) drawAuras(balls, extras.stats, x, frame);
  }
}
