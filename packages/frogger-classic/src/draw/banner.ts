import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import { msg, translate } from '@lilypad-arcade/cabinet/localize';
import { DEATH_LINES } from '../endings.js';
import type { State } from '../rules/index.js';
import { INTERLUDE_TICKS } from '../rules/interlude.js';
import { rowY, WORLD } from '../rules/world.js';
import { newsLine } from './news.js';
import { PALETTE } from './palette.js';
import { Plate } from './plate.js';
import { STRIP_Y } from './timer.js';

const FADE_TICKS = 16;
/** How long a cleared level is cheered before the next is announced. */
const CHEER_TICKS = 66;
const NEWS_TICKS = 180;
/** Where a banner goes while no frog can move: on the path between the road and the river. */
export const BANNER_Y = rowY(6);
/** Where it goes if it would hide a death there. */
const ROAD_Y = rowY(3);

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
        this.#plate.show(msg('All five home!'), PALETTE.amber, BANNER_Y, ticks, frame);
      else this.#plate.show(newsLine(level + 1), PALETTE.lime, BANNER_Y, ticks, frame);
    } else if (interlude && interlude.reason !== 'home') {
      // The cabinet repeats the line when the run is over.
      if (state.outcome !== 'playing') return;
      const y = Math.abs(state.frog.y - BANNER_Y) < 60 ? ROAD_Y : BANNER_Y;
      // A headline has no full stop.
      const line = translate(DEATH_LINES[interlude.reason]).replace(/[.。]$/, '');
      this.#plate.show(line, PALETTE.pink, y, interlude.elapsedTicks, frame);
    } else if (state.tick > 0 && newsTicksLeft > 0) {
      this.#plate.show(newsLine(level), PALETTE.lime, STRIP_Y, newsTicksLeft, frame);
    }
  }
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
