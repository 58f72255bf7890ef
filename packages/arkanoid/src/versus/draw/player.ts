import { mix, type Frame, type Sprite } from '@lilypad-arcade/cabinet/drawing';
import { drawPlayerMark, PLAYERS } from '@lilypad-arcade/cabinet/players';
import type { Seat } from '@lilypad-arcade/engine';
import { CapsuleRenderer } from '../../draw/capsule.js';
import { drawFittings } from '../../draw/fittings.js';
import { glowSprite } from '../../draw/glow.js';
import { drawLasers } from '../../draw/lasers.js';
import { FIRE } from '../../draw/later-tones.js';
import { sway } from '../../draw/motion.js';
import { PaddleRenderer, Recoil } from '../../draw/paddle.js';
import type { MatchState } from '../../rules/index.js';
import { isBlazing } from '../../rules/versus/pressure.js';
import { movingFrom, paddleFrom } from '../../rules/versus/seats.js';
import { PLAYER_TONES, POWER_TONES } from './looks.js';

const EMBERS = glowSprite(FIRE[1], 150, 64);

/** Draws what is one player's: their paddle, their shots and the capsule on its way to them. */
export class PlayerRenderer {
  readonly recoil = new Recoil();
  readonly #seat: Seat;
  readonly #paddle: PaddleRenderer;
  readonly #capsule = new CapsuleRenderer(POWER_TONES);
  readonly #badge: Sprite;

  constructor(seat: Seat) {
    this.#seat = seat;
    this.#paddle = new PaddleRenderer(PLAYER_TONES[seat]);
    this.#badge = {
      width: 16,
      height: 16,
      paint: (context) => drawPlayerMark(context, PLAYERS[seat], 0, 0, 5.5),
    };
  }

  /** The frame is one from the player's seat. */
  draw(state: MatchState, frame: Frame): void {
    const seat = this.#seat;
    const { capsule, lasers, paddle: placed } = state.players[seat];
    drawLasers(
      lasers.map((laser) => movingFrom(seat, laser)),
      frame,
    );
    if (capsule) this.#capsule.draw(movingFrom(seat, capsule), frame);

    const paddle = paddleFrom(seat, placed);
    const x = mix(paddle.previousX, paddle.x, frame.alpha);
    const y = paddle.y + this.recoil.depth(frame);
    if (isBlazing(state, seat))
      frame.stamp(EMBERS, x, y - 4, { opacity: 0.85 + sway(frame, 7) * 0.15 });
    drawFittings(paddle, x, y, 1, frame);
    this.#paddle.draw(paddle, x, y, 1, frame);
    frame.stamp(this.#badge, x, y);
  }
}
