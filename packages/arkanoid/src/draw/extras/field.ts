import {
  fillBox,
  strokePath,
  verticalGradient,
  type Frame,
  type Sprite,
} from '@lilypad-arcade/cabinet/drawing';
import { FLOOR_Y } from '../../rules/effects/stats.js';
import { WORLD, type Extras } from '../../rules/state.js';
import { TEAL } from '../later-tones.js';
import { Fade } from './fade.js';

const { width, height } = WORLD;
/** Slow enough that darkness which comes and goes at once stays within the flash limit. */
const DUSK_SECONDS = 0.6;
const FLOOR_DEPTH = height - FLOOR_Y;
const MESH = 13;

const FLOOR: Sprite = {
  width,
  height: FLOOR_DEPTH * 2,
  paint(context) {
    const [light, body] = TEAL;
    const glow = verticalGradient(context, -FLOOR_DEPTH, FLOOR_DEPTH, [
      `${body}00`,
      `${body}66`,
      `${body}33`,
    ]);
    fillBox(context, glow, 0, 0, width, FLOOR_DEPTH * 2);
    const truss = `l${MESH / 2} 10l${MESH / 2}-10`.repeat(width / MESH);
    strokePath(context, body, 1.4, `M${-width / 2} 2${truss}`);
    fillBox(context, light, 0, 1.5, width, 3);
  },
};

/** Draws what effects do to the field: darkness, and the floor. */
export class FieldRenderer {
  readonly #darkness = new Fade(DUSK_SECONDS);
  readonly #floor = new Fade(0.2);

  /** It covers the scenery and the bricks, so all that moves is drawn after it. */
  draw({ stats }: Extras, frame: Frame): void {
    const darkness = this.#darkness.follow(stats.dark > 0, frame);
    if (darkness > 0) {
      fillBox(
        frame.context,
        `rgb(3 4 12 / ${darkness})`,
        width / 2,
        height / 2,
        width + 4,
        height + 4,
      );
    }
    frame.stamp(FLOOR, width / 2, FLOOR_Y, { opacity: this.#floor.follow(stats.floor > 0, frame) });
  }
}
