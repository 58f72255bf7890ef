import { Particles, type View } from '@lilypad-arcade/cabinet/drawing';
import type { Cue, State } from '../rules/index.js';
import { WALL_WIDTH, WORLD } from '../rules/world.js';
import { Banner } from './banner.js';
import { drawDeath } from './deaths.js';
import { addEffects } from './effects.js';
import { drawFrog } from './frog.js';
import { drawHomes } from './homes.js';
import { SCENERY, WALL } from './scenery.js';
import { drawTimer } from './timer.js';
import { Traffic } from './traffic.js';
import { drawVisitor } from './visitors.js';

const SQUASH_SECONDS = 0.12;

/** Makes what draws one run. */
export function createView(): View<State, Cue> {
  const traffic = new Traffic();
  const particles = new Particles();
  const banner = new Banner();
  let squash = 0;

  return {
    react(cue, state) {
      if (cue.type === 'land') squash = 1;
      addEffects(particles, cue, state);
    },

    draw(state, frame) {
      const { interlude } = state;
      frame.stamp(
        frame.highContrast ? SCENERY.calm : SCENERY.rich,
        WORLD.width / 2,
        WORLD.height / 2,
      );
      drawTimer(state, frame);
      traffic.draw(state, 'river', frame);
      traffic.draw(state, 'stage', frame);
      drawVisitor(state, frame);
      drawHomes(state, frame);
      if (!interlude) {
        drawFrog(state, squash, frame);
      } else if (interlude.reason !== 'home' && interlude.reason !== 'cleared') {
        drawDeath(interlude.reason, state, interlude.elapsedTicks + frame.alpha, frame);
      }
      traffic.draw(state, 'road', frame);
      for (const x of [WALL_WIDTH / 2, WORLD.width - WALL_WIDTH / 2]) {
        frame.stamp(WALL, x, WORLD.height / 2);
      }
      particles.draw(frame);
      banner.draw(state, frame);
      squash = Math.max(0, squash - frame.elapsedSeconds / SQUASH_SECONDS);
    },
  };
}
