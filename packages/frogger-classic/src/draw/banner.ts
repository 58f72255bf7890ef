import { fillBox, textSprite, type Frame, type Sprite } from '@lilypad-arcade/cabinet/drawing';
import { DEATH_LINES } from '../endings.js';
import type { State } from '../rules/index.js';
import { INTERLUDE_TICKS } from '../rules/interlude.js';
import { newsOf } from '../rules/levels.js';
import { rowY, WORLD } from '../rules/world.js';
import { PALETTE } from './brushes.js';

const FADE_TICKS = 16;
const LEVEL_BANNER_TICKS = 170;
/** The opening banner lies over the river, so it gives way to a frog that has come this far. */
const LEVEL_BANNER_LAST_ROW = 4;

/** Says what just happened, and dims the picture while one level's lanes replace another's. */
export class Banner {
  #sprite: Sprite | undefined;

  draw(state: State, frame: Frame): void {
    const { interlude, level } = state;
    const levelTicks = state.tick > 0 ? state.tick - state.levelStartTick : Infinity;
    if (interlude?.reason === 'cleared') {
      dim(frame, 1 - (INTERLUDE_TICKS.cleared - interlude.elapsedTicks) / FADE_TICKS);
      this.#show('All five home!', PALETTE.amber, 6, interlude.elapsedTicks, frame);
    } else if (interlude && interlude.reason !== 'home') {
      // The cabinet repeats the line when the run is over.
      if (state.outcome !== 'playing') return;
      const row = Math.abs(state.frog.y - rowY(6)) < 60 ? 3 : 6;
      this.#show(DEATH_LINES[interlude.reason], PALETTE.pink, row, interlude.elapsedTicks, frame);
    } else if (levelTicks < LEVEL_BANNER_TICKS && state.frog.furthestRow <= LEVEL_BANNER_LAST_ROW) {
      if (state.levelStartTick > 0) dim(frame, 1 - levelTicks / FADE_TICKS);
      const line = `Level ${level}: ${newsOf(level)}`;
      this.#show(line, PALETTE.lime, 9, LEVEL_BANNER_TICKS - levelTicks, frame);
    }
  }

  #show(line: string, colour: string, row: number, ticks: number, { stamp }: Frame): void {
    if (this.#sprite?.revision !== line) this.#sprite = bannerSprite(line, colour);
    stamp(this.#sprite, WORLD.width / 2, rowY(row), { opacity: ticks / 6 });
  }
}

function bannerSprite(line: string, colour: string): Sprite {
  const text = textSprite(line, { size: line.length > 26 ? 15 : 19, colour: PALETTE.text });
  return {
    width: text.width + 40,
    height: 54,
    revision: line,
    paint(context) {
      fillBox(context, colour, 0, 0, text.width + 40, 54, 27);
      fillBox(context, PALETTE.night, 0, 0, text.width + 35, 49, 25);
      text.paint(context);
    },
  };
}

function dim({ context }: Frame, amount: number): void {
  if (amount <= 0) return;
  context.globalAlpha = amount;
  context.fillStyle = PALETTE.night;
  context.fillRect(0, 0, WORLD.width, WORLD.height);
  context.globalAlpha = 1;
}
