import type { Sprite, View } from '@lilypad-arcade/cabinet/drawing';
import type { Cue, State } from '../rules/index.js';
import { drawBackdrop } from './backdrops.js';
import { BallPictures } from './balls.js';
import { Banner } from './banner.js';
import { Effects } from './effects.js';
import { GridPicture } from './grid.js';
import { paddleSprite, shownPaddleX } from './paddle.js';

const RECOIL_SECONDS = 0.18;
const RECOIL_DEPTH = 4;
const ARRIVAL_SECONDS = 0.5;
/** After a miss the paddle shows again, faintly, for this long before the next serve. */
const RETURN_TICKS = 25;

/** Makes what draws one run. */
export function createView(): View<State, Cue> {
  const grid = new GridPicture();
  const balls = new BallPictures();
  const banner = new Banner();
  const effects = new Effects();
  const paddleSprites = new Map<number, Sprite>();
  // Each falls from 1 to 0 after its cue.
  let recoil = 0;
  let arrival = 0;

  return {
    react(cue, state) {
      if (cue.type === 'paddle' || cue.type === 'launch') recoil = 1;
      if (cue.type === 'round') arrival = 1;
      effects.react(cue, state);
    },
    draw(state, frame) {
      const { paddle, interlude } = state;
      recoil = Math.max(0, recoil - frame.elapsedSeconds / RECOIL_SECONDS);
      arrival = Math.max(0, arrival - frame.elapsedSeconds / ARRIVAL_SECONDS);

      drawBackdrop(state.level, frame);
      grid.draw(state.grid, frame, 1 - arrival);
      effects.draw(frame);
      banner.draw(state, frame);

      const sprite = paddleSprites.get(paddle.width) ?? paddleSprite(paddle);
      paddleSprites.set(paddle.width, sprite);
      const paddleX = shownPaddleX(paddle, frame);
      const dip = frame.reducedMotion ? 0 : Math.sin(recoil * Math.PI) * RECOIL_DEPTH;
      const opacity = interlude?.after === 'miss' ? 1 - interlude.ticksLeft / RETURN_TICKS : 1;
      frame.stamp(sprite, paddleX, paddle.y + dip, { opacity });

      // Last, so that nothing hides a ball.
      balls.draw(state, paddleX, frame);
    },
  };
}
