import {
  drawText,
  type Frame,
  type Pose,
  type Sprite,
  type View,
} from '@lilypad-arcade/cabinet/drawing';
import { msg, str } from '@lilypad-arcade/cabinet/localize';
import { angleOf, scale, subtract, wrappedCopies } from '@lilypad-arcade/geometry';
import * as art from '../assets/index.js';
import { SIZES } from '../rules/rocks.js';
import { WORLD, type Body, type Cue, type Ship, type Spinner, type State } from '../rules/state.js';
import { Effects } from './effects.js';
import { plainSky, sky } from './sky.js';
import { bolt, flame, outline, shield, shot } from './sprites.js';

const OUTLINES = [
  outline(SIZES[0].radius),
  outline(SIZES[1].radius),
  outline(SIZES[2].radius),
] as const;

/**
 * Draws a body between two ticks, on every side of the edges that it crosses. It goes back along
 * its velocity: mixing with its last position would streak across the field when it wraps.
 */
function place(frame: Frame, sprite: Sprite, body: Body | Spinner, pose?: Pose): void {
  const lag = 1 - frame.alpha;
  const rotation = 'spin' in body ? body.angle - body.spin * lag : 0;
  const centre = subtract(body, scale(body.velocity, lag));
  for (const { x, y } of wrappedCopies(centre, sprite.width / 2, WORLD)) {
    frame.stamp(sprite, x, y, { rotation, ...pose });
  }
}

function drawShip(frame: Frame, ship: Ship): void {
  const flicker = frame.reducedMotion ? 1 : 1 + Math.sin(frame.seconds * 17) * 0.1;
  if (ship.thrusting) place(frame, flame, ship, { scaleX: flicker });
  place(frame, art.ship, ship);
  // The shield fades as it runs out, rather than blinking.
  const opacity = Math.min(1, ship.shieldTicks / 60);
  if (opacity > 0) place(frame, shield, ship, { opacity });
}

/** Makes what draws one run. */
export function createView(): View<State, Cue> {
  const effects = new Effects();
  return {
    react: (cue) => effects.react(cue),
    draw({ rocks, saucer, shots, bolts, ship, level, waveTicks }, frame) {
      const [middleX, middleY] = [WORLD.width / 2, WORLD.height / 2];
      frame.stamp(frame.highContrast ? plainSky : sky, middleX, middleY);
      if (waveTicks < 0) {
        const style = { size: 48, colour: '#ffb45e', outline: '#120c24' };
        drawText(frame.context, msg(str`Level ${level}`), middleX, middleY / 2, style);
      }
      for (const rock of rocks) {
        if (frame.highContrast) place(frame, OUTLINES[rock.size], rock);
        place(frame, art.geodes.frame(rock.size * 3 + rock.mineral), rock);
      }
      effects.draw(frame);
      if (saucer) place(frame, art.saucer, saucer);
      for (const each of shots) place(frame, shot, each, { rotation: angleOf(each.velocity) });
      for (const each of bolts) place(frame, bolt, each);
      if (ship) drawShip(frame, ship);
    },
  };
}
