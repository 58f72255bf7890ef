import { fillBox, type View } from '@lilypad-arcade/cabinet/drawing';
import { SEATS } from '@lilypad-arcade/engine';
import { ALL_BRICK_ART } from '../../draw/content/all-bricks.js';
import { gridHash } from '../../draw/grid-hash.js';
import { GridRenderer } from '../../draw/grid.js';
import { drawShimmer } from '../../draw/shimmer.js';
import { Trails } from '../../draw/trails.js';
import type { MatchCue, MatchState } from '../../rules/index.js';
import { WORLD } from '../../rules/state.js';
import { drawBalls } from './balls.js';
import { MatchEffects } from './effects.js';
import { drawGoal } from './goal.js';
import { drawNotices } from './notices.js';
import { PlayerRenderer } from './player.js';
import { POND } from './pond.js';
import { frameFrom } from './seat-frame.js';

const CENTRE = [WORLD.width / 2, WORLD.height / 2] as const;
const ARRIVAL_TICKS = 30;

/** Makes what draws one match. */
export function createView(): View<MatchState, MatchCue> {
  const grid = new GridRenderer((kind) => ALL_BRICK_ART[kind]);
  const trails = new Trails();
  const effects = new MatchEffects();
  const players = [new PlayerRenderer(0), new PlayerRenderer(1)] as const;

  return {
    react(cue, state) {
      if (cue.type === 'return' || cue.type === 'serve') players[cue.player].recoil.start();
      effects.react(cue, state);
    },
    draw(state, frame) {
      const { round, phase, phaseTicks } = state;
      const arriving = phase === 'count' && round > 1 && phaseTicks < ARRIVAL_TICKS;
      const revision = arriving ? 'bare' : `${state.grid.name} ${gridHash(state.grid)}`;
      frame.still(`${revision} ${frame.highContrast}`, (still) => {
        if (still.highContrast) fillBox(still.context, '#000', ...CENTRE, POND.width, POND.height);
        else still.stamp(POND, ...CENTRE);
        if (!arriving) grid.draw(state.grid, still, 1);
      });
      if (arriving) grid.draw(state.grid, frame, (phaseTicks + frame.alpha) / ARRIVAL_TICKS);
      else drawShimmer(state.grid, frame);

      for (const seat of SEATS) drawGoal(seat, state.players[seat], frameFrom(seat, frame));
      effects.draw(frame);
      for (const seat of SEATS) {
        const own = frameFrom(seat, frame);
        drawNotices(state, seat, own);
        players[seat].draw(state, own);
      }
      // Last, so that nothing hides a ball.
      drawBalls(state.balls, trails, frame);
    },
  };
}
