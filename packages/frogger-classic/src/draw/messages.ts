import { fillBox, textSprite, type Frame, type Sprite } from '@lilypad-arcade/cabinet/drawing';
import { TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import { DEATH_LINES } from '../endings.js';
import { HURRY_TICKS, TIME_LIMIT_TICKS } from '../rules/crossing.js';
import type { State } from '../rules/index.js';
import { INTERLUDE_TICKS } from '../rules/interlude.js';
import { newsOf } from '../rules/levels.js';
import { rowY, WORLD } from '../rules/world.js';
import { PALETTE } from './brushes.js';

const STRIP_Y = WORLD.height - 20;
const BAR = { left: 92, width: 520, height: 12 };
const FADE_TICKS = 16;
const LEVEL_BANNER_TICKS = 170;
/** The opening banner lies over the river, so it gives way to a frog that has come this far. */
const LEVEL_BANNER_LAST_ROW = 4;

/** Draws the timer and the banners, and keeps the lettering that it has made. */
export class Messages {
  readonly #sprites = new Map<string, Sprite>();

  /** Draws the strip below the rows. */
  drawTimer({ timeLeftTicks }: State, { context, stamp }: Frame): void {
    const hurry = timeLeftTicks <= HURRY_TICKS;
    const colour = hurry ? PALETTE.pink : PALETTE.lime;
    const width = (BAR.width * timeLeftTicks) / TIME_LIMIT_TICKS;
    const seconds = String(Math.ceil(timeLeftTicks / TICKS_PER_SECOND));
    fillBox(
      context,
      '#232b4d',
      BAR.left + BAR.width / 2,
      STRIP_Y,
      BAR.width + 6,
      BAR.height + 6,
      9,
    );
    fillBox(context, colour, BAR.left + width / 2, STRIP_Y, width, BAR.height, 6);
    stamp(this.#text(hurry ? 'Hurry!' : 'Time', 12, hurry ? colour : PALETTE.text), 46, STRIP_Y);
    stamp(this.#text(seconds, 13, colour), WORLD.width - 30, STRIP_Y);
  }

  /** Says what just happened, and dims the picture while one level's lanes replace another's. */
  drawBanner(state: State, frame: Frame): void {
    const { interlude, level } = state;
    const levelTicks = state.tick > 0 ? state.tick - state.levelStartTick : Infinity;
    if (interlude?.reason === 'cleared') {
      dim(frame, 1 - (INTERLUDE_TICKS.cleared - interlude.elapsedTicks) / FADE_TICKS);
      this.#banner('All five home!', PALETTE.amber, 6, interlude.elapsedTicks, frame);
    } else if (interlude && interlude.reason !== 'home') {
      // The cabinet repeats the line when the run is over.
      if (state.outcome !== 'playing') return;
      const row = Math.abs(state.frog.y - rowY(6)) < 60 ? 3 : 6;
      this.#banner(DEATH_LINES[interlude.reason], PALETTE.pink, row, interlude.elapsedTicks, frame);
    } else if (levelTicks < LEVEL_BANNER_TICKS && state.frog.furthestRow <= LEVEL_BANNER_LAST_ROW) {
      if (state.levelStartTick > 0) dim(frame, 1 - levelTicks / FADE_TICKS);
      const line = `Level ${level}: ${newsOf(level)}`;
      this.#banner(line, PALETTE.lime, 9, LEVEL_BANNER_TICKS - levelTicks, frame);
    }
  }

  #banner(line: string, colour: string, row: number, ticks: number, frame: Frame): void {
    const { context } = frame;
    const text = this.#text(line, line.length > 26 ? 15 : 19, PALETTE.text);
    context.globalAlpha = Math.min(1, ticks / 6);
    fillBox(context, colour, WORLD.width / 2, rowY(row), text.width + 40, 54, 27);
    fillBox(context, PALETTE.night, WORLD.width / 2, rowY(row), text.width + 35, 49, 25);
    frame.stamp(text, WORLD.width / 2, rowY(row));
    context.globalAlpha = 1;
  }

  #text(text: string, size: number, colour: string): Sprite {
    const key = `${text} ${size} ${colour}`;
    const sprite = this.#sprites.get(key) ?? textSprite(text, { size, colour });
    this.#sprites.set(key, sprite);
    return sprite;
  }
}

function dim({ context }: Frame, amount: number): void {
  if (amount <= 0) return;
  context.globalAlpha = amount;
  context.fillStyle = PALETTE.night;
  context.fillRect(0, 0, WORLD.width, WORLD.height);
  context.globalAlpha = 1;
}
