import type { Frame, View } from '@lilypad-arcade/cabinet/drawing';
import type { Cue, State } from '../rules/index.js';
import { INTERLUDE_TICKS } from '../rules/progress.js';
import { Backdrop, FIRST_SCENE } from './backdrops.js';
import { BallRenderer } from './balls.js';
import type * as Extras from './extras/index.js';
import type * as Finale from './finale.js';
import { drawGates } from './gates.js';
import { GridRenderer, wearOf } from './grid.js';
import { PaddleRenderer, Recoil, shownPaddleX } from './paddle.js';
import type * as Play from './in-play.js';

const ESCAPE_SPEED = 4;
const ARRIVAL_SECONDS = 0.5;
/** After a miss the paddle shows again, faintly, for this long before the next serve. */
const RETURN_TICKS = 25;

// The usual start screen shows neither what play brings, nor the boss and the ending.
let playArt: typeof Play | undefined;
let finale: typeof Finale | undefined;
let extrasArt: typeof Extras | undefined;

/** Makes what draws one run. */
export function createView(): View<State, Cue> {
  const campaignBricks = new GridRenderer();
  const balls = new BallRenderer();
  const backdrop = new Backdrop();
  const paddleRenderer = new PaddleRenderer();
  let play = createPlayRenderer();
  const recoil = new Recoil();
  // It falls from 1 to 0 as a round begins.
  let arrival = 0;

  function drawWall(state: State, frame: Frame): void {
    const { level, grid } = state;
    const scene = level === 1 ? FIRST_SCENE : playArt?.sceneOf(level);
    const bricks = play?.bricks ?? campaignBricks;
    const setting = `${scene && level} ${frame.highContrast} ${!play?.bricks}`;
    const drawScenery = (on: Frame): void => backdrop.draw(scene, level, on);
    const drawWhole = (on: Frame): void => {
      drawScenery(on);
      bricks.draw(grid, on, 1 - arrival);
    };
    if (arrival > 0) drawWhole(frame);
    else {
      frame.still(setting + wearOf(grid), (still) => {
        if (!play?.wall.patch({ setting, grid, bricks, drawScenery }, still)) drawWhole(still);
      });
    }
    drawGates(state, frame);
  }

  return {
    async load(state) {
      // Each is kept as it arrives, so that rounds of bricks can do without the boss's.
      await Promise.all([
        import('./in-play.js').then((art) => {
          playArt = art;
          play ??= createPlayRenderer();
        }),
        (!state || state.extras) &&
          import('./extras/index.js').then((art) => {
            extrasArt = art;
            if (!play?.bricks) play = createPlayRenderer();
          }),
        import('./finale.js').then((art) => (finale = art)),
      ]);
    },
    needsLoad: (state) =>
      (state.boss !== null && !finale) ||
      (state.extras ? !play?.bricks : !play && needsPlayArt(state)),
    react(cue, state) {
      if (cue.type === 'paddle' || cue.type === 'launch') recoil.start();
      if (cue.type === 'round') arrival = 1;
      play?.react(cue, state);
    },
    draw(state, frame) {
      const { paddle, interlude } = state;
      arrival = Math.max(0, arrival - frame.elapsedSeconds / ARRIVAL_SECONDS);

      if (state.boss) {
        finale?.drawFinale(state, backdrop, frame);
        play?.bricks?.draw(state.grid, frame, 1 - arrival);
      } else drawWall(state, frame);
      play?.draw(state, frame, arrival > 0);

      const paddleX = shownPaddleX(paddle, frame);
      const opacity =
        interlude?.after === 'miss'
          ? 1 - interlude.ticksLeft / RETURN_TICKS
          : (state.extras?.presence ?? 1);
      const escaped =
        interlude?.after === 'escape' ? INTERLUDE_TICKS.escape - interlude.ticksLeft : 0;
      const place = [paddleX + escaped * ESCAPE_SPEED, paddle.y + recoil.depth(frame)] as const;
      play?.drawBehindPaddle(state, ...place, opacity, frame);
      paddleRenderer.draw(paddle, ...place, opacity, frame);

      play?.drawBehindBalls(state, ...place, frame);
      // Last, so that nothing hides a ball.
      balls.draw(state, paddleX, frame);
    },
  };
}

/** The fullest renderer of play that has loaded. */
function createPlayRenderer(): Play.PlayRenderer | undefined {
  const Renderer = extrasArt?.ExtrasRenderer ?? playArt?.PlayRenderer;
  return Renderer && new Renderer();
}

/** Whether the field holds something that the player must see, and that `in-play.ts` draws. */
function needsPlayArt({ capsule, enemies, lasers, exit, swarm, paddle, level }: State): boolean {
  return (
    level > 1 ||
    capsule !== null ||
    paddle.mode !== 'plain' ||
    enemies.length + lasers.length + exit + swarm.reach > 0
  );
}
