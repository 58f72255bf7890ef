import { drawText, type Frame, type Sprite } from '@lilypad-arcade/cabinet/drawing';
import { INTERLUDE_TICKS } from '../rules/progress.js';
import { WORLD, type State } from '../rules/state.js';
import { paintGlow } from './glow.js';

const TITLE_TICKS = 170;
const FADE_TICKS = 16;
const GIVE_WAY_SECONDS = 0.25;

/** Announces a round at its start, and again when it is cleared. */
export class Banner {
  #sprite: Sprite | undefined;
  #flightSeconds = 0;

  draw({ level, grid, roundTicks, interlude, balls, customScreen }: State, frame: Frame): void {
    // A white ball is hard to follow across white letters, so they give way to it.
    const flying = balls.some(({ hold }) => !hold);
    this.#flightSeconds = flying ? this.#flightSeconds + frame.elapsedSeconds : 0;
    const presence = 1 - this.#flightSeconds / GIVE_WAY_SECONDS;

    const cleared = interlude?.after === 'clear' || interlude?.after === 'escape';
    const duration = cleared ? INTERLUDE_TICKS[interlude.after] : TITLE_TICKS;
    const ticks = cleared ? duration - interlude.ticksLeft : roundTicks;
    const opacity = Math.min(Math.min(ticks, duration - ticks) / FADE_TICKS, presence);
    if (opacity <= 0 || ((interlude || customScreen) && !cleared)) return;

    const heading = `${customScreen ? 'Level' : 'Round'} ${level}`;
    const title = cleared ? 'Cleared!' : grid.name;
    if (this.#sprite?.revision !== heading + title) this.#sprite = bannerSprite(heading, title);
    const rise = frame.reducedMotion ? 0 : 18 * Math.max(0, 1 - (ticks + frame.alpha) / 24) ** 3;
    frame.stamp(this.#sprite, WORLD.width / 2, (cleared ? 280 : 415) + rise, { opacity });
  }
}

function bannerSprite(heading: string, title: string): Sprite {
  return {
    width: WORLD.width,
    height: 130,
    revision: heading + title,
    paint(context) {
      paintGlow(context, '#05061a', 0.35, 0, 0, WORLD.width / 2, 65);
      drawText(context, heading, 0, -28, { size: 12, colour: '#ff6fb5' });
      const lettering = { size: 28, maxWidth: WORLD.width - 60 };
      drawText(context, title, 0, 8.5, { ...lettering, colour: '#b02879' });
      drawText(context, title, 0, 6, { ...lettering, colour: '#f2f5ff' });
      paintGlow(context, '#ff6fb5', 1, 0, 36, 190, 1.5);
    },
  };
}
