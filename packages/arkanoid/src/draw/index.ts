import type { Frame, View } from '@lilypad-arcade/cabinet/drawing';
import type { Cue, State } from '../rules/index.js';
import { INTERLUDE_TICKS } from '../rules/progress.js';
import { Backdrop } from './backdrops.js';
import { BallRenderer } from './balls.js';
import { Banner } from './banner.js';
import { CapsuleRenderer } from './capsule.js';
import type { Effects as PlayEffects } from './effects.js';
import { drawEnemy } from './enemies.js';
import { drawExit } from './exit.js';
import type * as Finale from './finale.js';
import { drawGates } from './gates.js';
import { GridRenderer, wearOf } from './grid.js';
import { drawLasers } from './lasers.js';
import { PaddleRenderer, shownPaddleX } from './paddle.js';
import { drawShimmer } from './shimmer.js';
import { drawSwarm } from './swarm.js';

const RECOIL_SECONDS = 0.18;
const RECOIL_DEPTH = 4;
const ESCAPE_SPEED = 4;
const ARRIVAL_SECONDS = 0.5;
/** After a miss the paddle shows again, faintly, for this long before the next serve. */
const RETURN_TICKS = 25;

// A start screen shows neither the effects of play, nor the boss and the ending.
let Effects: typeof PlayEffects | undefined;
let finale: typeof Finale | undefined;

/** Makes what draws one run. */
export function createView(): View<State, Cue> {
  const grid = new GridRenderer();
  const balls = new BallRenderer();
  const backdrop = new Backdrop();
  const paddleRenderer = new PaddleRenderer();
  const banner = new Banner();
  const capsule = new CapsuleRenderer();
  let effects = Effects && new Effects();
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
      if (!frame.reducedMotion) drawShimmer(state.grid, frame);
    }
    drawGates(state, frame);
    drawExit(state, frame);
  }

  return {
    async load() {
      [{ Effects }, finale] = await Promise.all([import('./effects.js'), import('./finale.js')]);
      effects ??= new Effects();
    },
    needsLoad: ({ boss }) => Boolean(boss),
    react(cue, state) {
      if (cue.type === 'paddle' || cue.type === 'launch') recoil = 1;
      if (cue.type === 'round') arrival = 1;
      effects?.react(cue, state);
    },
    draw(state, frame) {
      const { paddle, interlude } = state;
      recoil = Math.max(0, recoil - frame.elapsedSeconds / RECOIL_SECONDS);
      arrival = Math.max(0, arrival - frame.elapsedSeconds / ARRIVAL_SECONDS);

      if (state.boss) finale?.drawFinale(state, backdrop, frame);
      else drawWall(state, frame);
      for (const enemy of state.enemies) drawEnemy(enemy, frame);
      effects?.draw(frame);
      banner.draw(state, frame);
      drawSwarm(state, frame);
      drawLasers(state, frame);
      if (state.capsule) capsule.draw(state.capsule, frame);

      const paddleX = shownPaddleX(paddle, frame);
      const dip = frame.reducedMotion ? 0 : Math.sin(recoil * Math.PI) * RECOIL_DEPTH;
      const opacity = interlude?.after === 'miss' ? 1 - interlude.ticksLeft / RETURN_TICKS : 1;
      const escaped =
        interlude?.after === 'escape' ? INTERLUDE_TICKS.escape - interlude.ticksLeft : 0;
      paddleRenderer.draw(paddle, paddleX + escaped * ESCAPE_SPEED, paddle.y + dip, opacity, frame);

      effects?.trails.draw(state, frame);
      // Last, so that nothing hides a ball.
      balls.draw(state, paddleX, frame);
    },
  };
}
