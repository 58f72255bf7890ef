import { fillBox, textSprite, type Frame, type Sprite } from '@lilypad-arcade/cabinet/drawing';
import { msg, translate } from '@lilypad-arcade/cabinet/localize';
import { DEATH_LINES } from '../endings.js';
import type { State } from '../rules/index.js';
import { INTERLUDE_TICKS } from '../rules/interlude.js';
import { rowY, WALL_WIDTH, WORLD } from '../rules/world.js';
import { PALETTE } from './brushes.js';
import { newsLine } from './news.js';
import { STRIP_Y } from './timer.js';

const FADE_TICKS = 16;
/** How long a cleared level is cheered before the next is announced. */
const CHEER_TICKS = 66;
const NEWS_TICKS = 180;
/** A banner just fits the timer's strip, the one place where it hides no play. */
const WIDTH = WORLD.width - 2 * WALL_WIDTH;
const HEIGHT = 38;

/** Shows one line at a time on a plate as wide as the field. */
export class Plate {
  #sprite: Sprite | undefined;

  /** It fades as `ticks` nears 0. */
  show(line: string, colour: string, y: number, ticks: number, { stamp }: Frame): void {
    if (this.#sprite?.revision !== line) this.#sprite = bannerSprite(line, colour);
    stamp(this.#sprite, WORLD.width / 2, y, { opacity: ticks / 6 });
  }
}

/** Says what just happened. While the frog can move, it covers no lane and no home. */
export class Banner {
  readonly #plate = new Plate();

  draw(state: State, frame: Frame): void {
    const { interlude, level } = state;
    const newsTicksLeft = state.levelStartTick + NEWS_TICKS - state.tick;
    if (interlude?.reason === 'cleared') {
      const ticks = interlude.elapsedTicks;
      fadeOut(frame, INTERLUDE_TICKS.cleared - ticks);
      if (ticks < CHEER_TICKS)
        this.#plate.show(msg('All five home!'), PALETTE.amber, rowY(6), ticks, frame);
      else this.#plate.show(newsLine(level + 1), PALETTE.lime, rowY(6), ticks, frame);
    } else if (interlude && interlude.reason !== 'home') {
      // The cabinet repeats the line when the run is over.
      if (state.outcome !== 'playing') return;
      const y = rowY(Math.abs(state.frog.y - rowY(6)) < 60 ? 3 : 6);
      // A headline has no full stop.
      const line = translate(DEATH_LINES[interlude.reason]).replace(/[.。]$/, '');
      this.#plate.show(line, PALETTE.pink, y, interlude.elapsedTicks, frame);
    } else if (state.tick > 0 && newsTicksLeft > 0) {
      this.#plate.show(newsLine(level), PALETTE.lime, STRIP_Y, newsTicksLeft, frame);
    }
  }
}

function bannerSprite(line: string, colour: string): Sprite {
  const text = textSprite(line, { size: 18, colour: PALETTE.text, maxWidth: WIDTH - 36 });
  return {
    width: WIDTH,
    height: HEIGHT,
    revision: line,
    paint(context) {
      fillBox(context, colour, 0, 0, WIDTH, HEIGHT, HEIGHT / 2);
      fillBox(context, PALETTE.night, 0, 0, WIDTH - 5, HEIGHT - 5, HEIGHT / 2 - 2);
      text.paint(context);
    },
  };
}

/** Darkens the field in the last ticks before its lanes change. */
export function fadeOut({ context }: Frame, ticksLeft: number): void {
  const amount = 1 - ticksLeft / FADE_TICKS;
  if (amount <= 0) return;
  context.globalAlpha = amount;
  context.fillStyle = PALETTE.night;
  context.fillRect(0, 0, WORLD.width, WORLD.height);
  context.globalAlpha = 1;
}
