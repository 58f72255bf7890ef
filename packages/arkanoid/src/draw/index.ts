import type { View } from '@lilypad-arcade/cabinet/drawing';
import type { BrickKind, Cue, State } from '../rules/index.js';
import { INTERLUDE_TICKS } from '../rules/progress.js';
import { Backdrop, FIRST_SCENE } from './backdrops.js';
import { drawBalls } from './balls.js';
import type { BrickArt } from './brick.js';
import { BRICK_ART } from './content/bricks.js';
import type * as Extras from './extras/index.js';
import type * as Finale from './finale.js';
import { drawGates } from './gates.js';
import { GridRenderer } from './grid.js';
import { PaddleRenderer, Recoil, shownPaddleX } from './paddle.js';
import type * as Play from './in-play.js';

const ESCAPE_SPEED = 4;
/** After a miss the paddle shows again, faintly, for this long before the next serve. */
const RETURN_TICKS = 25;
const FIRST_BRICK_ART: Partial<Record<BrickKind, BrickArt>> = BRICK_ART;

// The usual start screen shows neither what play brings, nor the boss and the ending.
let playArt: typeof Play | undefined;
let finale: typeof Finale | undefined;
let extrasArt: typeof Extras | undefined;

/** Makes what draws one run. */
export function createView(): View<State, Cue> {
  const firstBricks = new GridRenderer((kind) => FIRST_BRICK_ART[kind]);
  const backdrop = new Backdrop();
  const paddleRenderer = new PaddleRenderer();
  let renderer: Play.PlayRenderer | undefined;
  const recoil = new Recoil();

  /** The fullest renderer of play that has loaded. */
  function playRenderer(): Play.PlayRenderer | undefined {
    const Renderer = (extrasArt ?? playArt)?.PlayRenderer;
    if (Renderer && renderer?.constructor !== Renderer) renderer = new Renderer();
    return renderer;
  }

  return {
    async load(state) {
      // Each is kept as it arrives, so that rounds of bricks can do without the boss's.
      await Promise.all([
        import('./in-play.js').then((art) => (playArt = art)),
        (!state || state.extras) && import('./extras/index.js').then((art) => (extrasArt = art)),
        import('./finale.js').then((art) => (finale = art)),
      ]);
    },
    needsLoad: (state) =>
      (state.boss !== null && !finale) ||
      (state.extras ? !extrasArt : !playArt && needsPlayArt(state)),
    react(cue, state) {
      if (cue.type === 'paddle' || cue.type === 'launch') recoil.start();
      playRenderer()?.react(cue, state);
    },
    draw(state, frame) {
      const { paddle, interlude } = state;
      const play = playRenderer();

      if (state.boss) finale?.drawFinale(state, backdrop, frame);
      if (play) play.drawWall(state, backdrop, frame);
      else {
        backdrop.draw(state.level === 1 ? FIRST_SCENE : undefined, 1, frame);
        firstBricks.draw(state.grid, frame, 1);
      }
      if (!state.boss) drawGates(state, frame);
      play?.draw(state, frame);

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
      drawBalls(state, paddleX, frame);
    },
  };
}

/** Whether the field holds something that the player must see, and that `in-play.ts` draws. */
function needsPlayArt({
  capsule,
  enemies,
  lasers,
  exit,
  swarm,
  paddle,
  level,
  grid,
}: State): boolean {
  return (
    level > 1 ||
    grid.cells.some((brick) => brick?.damage) ||
    capsule !== null ||
    paddle.mode !== 'plain' ||
    enemies.length + lasers.length + exit + swarm.reach > 0
  );
}
