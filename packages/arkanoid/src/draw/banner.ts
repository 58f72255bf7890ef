import { drawText, type Frame, type Sprite } from '@lilypad-arcade/cabinet/drawing';
import { msg, str } from '@lilypad-arcade/cabinet/localize';
import { cellBox, ROW_HEIGHT } from '../rules/grid.js';
import { INTERLUDE_TICKS } from '../rules/progress.js';
import { WORLD, type State } from '../rules/state.js';
import { paintGlow } from './glow.js';
import { roundName } from './round-name.js';
import { byline, fitText } from './user-text.js';

const TITLE_TICKS = 170;
const FADE_TICKS = 16;
const GIVE_WAY_SECONDS = 0.25;
const TITLE_Y = 415;
const TITLE_SIZE = 28;
const MAX_WIDTH = WORLD.width - 60;
/** The size of the system's font that is as tall as the arcade's capitals of size 1. */
const FONT_PER_CAPITAL = 1.4;

/** Announces a round at its start, and again when it is cleared. */
export class Banner {
  #sprite: Sprite | undefined;
  /** A view that is made while a ball flies shows no title that has already given way. */
  #flightSeconds = GIVE_WAY_SECONDS;

  draw(state: State, frame: Frame): void {
    const { level, grid, roundTicks, interlude, balls, customScreen } = state;
    // A white ball is hard to follow across white letters, so they give way to it.
    const flying = balls.some(({ hold }) => !hold);
    this.#flightSeconds = flying ? this.#flightSeconds + frame.elapsedSeconds : 0;
    const presence = 1 - this.#flightSeconds / GIVE_WAY_SECONDS;

    const cleared = interlude?.after === 'clear' || interlude?.after === 'escape';
    const duration = cleared ? INTERLUDE_TICKS[interlude.after] : TITLE_TICKS;
    const ticks = cleared ? duration - interlude.ticksLeft : roundTicks;
    const opacity = Math.min(Math.min(ticks, duration - ticks) / FADE_TICKS, presence);
    if (opacity <= 0 || ((interlude || customScreen) && !cleared)) return;

    const heading = customScreen ? msg(str`Level ${level}`) : msg(str`Round ${level}`);
    const title = cleared ? msg('Cleared!') : roundName(state);
    const author = (!cleared && grid.author) || '';
    const revision = heading + title + author;
    if (this.#sprite?.revision !== revision)
      this.#sprite = { ...bannerSprite(heading, title, author), revision };
    const y = cleared ? 280 : titleHeight(state);
    const rise = frame.reducedMotion ? 0 : 18 * Math.max(0, 1 - (ticks + frame.alpha) / 24) ** 3;
    frame.stamp(this.#sprite, WORLD.width / 2, y + rise, { opacity });
  }
}

/** Outside the campaign, bricks may reach so low that the title must move under them. */
function titleHeight({ grid, rounds, extras }: State): number {
  if (!rounds && !extras) return TITLE_Y;
  const lowest = cellBox(grid, grid.cells.findLastIndex(Boolean));
  return Math.max(TITLE_Y, lowest.y + ROW_HEIGHT / 2 + 44);
}

function bannerSprite(heading: string, title: string, author: string): Sprite {
  return {
    width: WORLD.width,
    height: 130,
    paint(context) {
      paintGlow(context, '#05061a', 0.35, 0, 0, WORLD.width / 2, 65);
      // Clear of the title's accents.
      drawText(context, heading, 0, -34, { size: 12, colour: '#ff6fb5' });
      // Squeezing alone would make a long name in the system's font unreadable.
      const limits = { size: TITLE_SIZE * FONT_PER_CAPITAL, minSize: 16, maxWidth: MAX_WIDTH };
      const { text, size } = fitText(context, title, limits);
      const lettering = { size: size / FONT_PER_CAPITAL, maxWidth: MAX_WIDTH };
      drawText(context, text, 0, 6 + size / 16, { ...lettering, colour: '#b02879' });
      drawText(context, text, 0, 6, { ...lettering, colour: '#f2f5ff' });
      paintGlow(context, '#ff6fb5', 1, 0, 36, 190, 1.5);
      if (!author) return;
      const credit = fitText(context, byline(author), { ...limits, size: 17, minSize: 14 });
      drawText(context, credit.text, 0, 51, {
        size: credit.size / FONT_PER_CAPITAL,
        colour: '#dfe5ff',
      });
    },
  };
}
