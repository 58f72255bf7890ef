import type { Frame, View } from '@lilypad-arcade/cabinet/drawing';
import type { Cue, State } from '../rules/index.js';
import { INTERLUDE_TICKS } from '../rules/progress.js';
import { Backdrop } from './backdrops.js';
import { BallPictures } from './balls.js';
import { drawGates } from './gates.js';
import { GridPicture, wearOf } from './grid.js';
import type { LaterArt } from './later-art.js';
import { PaddlePicture, shownPaddleX } from './paddle.js';

const RECOIL_SECONDS = 0.18;
const RECOIL_DEPTH = 4;
const ESCAPE_SPEED = 4;
const ARRIVAL_SECONDS = 0.5;
/** After a miss the paddle shows again, faintly, for this long before the next serve. */
const RETURN_TICKS = 25;

/** Kept once it has loaded, so that the view of a retry or a rewind is whole from its first frame. */
let Loaded: typeof LaterArt | undefined;

/** Makes what draws one run. */
export function createView(): View<State, Cue> {
  const grid = new GridPicture();
  const balls = new BallPictures();
  const backdrop = new Backdrop();
  const paddlePicture = new PaddlePicture();
  let later = Loaded && new Loaded();
  // Each falls from 1 to 0 after its cue.
  let recoil = 0;
  let arrival = 0;

  function drawWall(state: State, frame: Frame): void {
    const { level } = state;
    if (arrival > 0) {
      backdrop.draw(level, frame);
      grid.draw(state.grid, frame, 1 - arrival);
    } else {
      frame.still(`${level} ${wearOf(state.grid)} ${frame.highContrast}`, (still) => {
        backdrop.draw(level, still);
        grid.draw(state.grid, still, 1);
      });
      if (!frame.reducedMotion) later?.drawShimmer(state.grid, frame);
    }
    drawGates(state, frame);
    later?.drawExit(state, frame);
  }

  return {
    async load() {
      Loaded = (await import('./later-art.js')).LaterArt;
      later ??= new Loaded();
    },
    react(cue, state) {
      if (cue.type === 'paddle' || cue.type === 'launch') recoil = 1;
      if (cue.type === 'round') arrival = 1;
      later?.effects.react(cue, state);
    },
    draw(state, frame) {
      const { paddle, interlude } = state;
      recoil = Math.max(0, recoil - frame.elapsedSeconds / RECOIL_SECONDS);
      arrival = Math.max(0, arrival - frame.elapsedSeconds / ARRIVAL_SECONDS);

      if (!state.boss) drawWall(state, frame);
      else if (later) later.drawFinale(state, backdrop, frame);
      else backdrop.draw('storm', frame);
      for (const enemy of state.enemies) later?.drawEnemy(enemy, frame);
      later?.effects.draw(frame);
      later?.banner.draw(state, frame);
      later?.drawSwarm(state, frame);
      later?.drawLasers(state, frame);
      if (state.capsule) later?.capsule.draw(state.capsule, frame);

      const paddleX = shownPaddleX(paddle, frame);
      const dip = frame.reducedMotion ? 0 : Math.sin(recoil * Math.PI) * RECOIL_DEPTH;
      const opacity = interlude?.after === 'miss' ? 1 - interlude.ticksLeft / RETURN_TICKS : 1;
      const escaped =
        interlude?.after === 'escape' ? INTERLUDE_TICKS.escape - interlude.ticksLeft : 0;
      paddlePicture.draw(paddle, paddleX + escaped * ESCAPE_SPEED, paddle.y + dip, opacity, frame);

      later?.trails.draw(state, frame);
      // Last, so that nothing hides a ball.
      balls.draw(state, paddleX, frame);
    },
  };
}
