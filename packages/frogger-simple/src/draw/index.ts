import type { View } from '@lilypad-arcade/cabinet/drawing';
import type { Cue, State } from '../rules/index.js';
import { artKey, createArt, type Art } from './art.js';
import { Effects } from './effects.js';
import { drawFrog, drawFrogMarker } from './frog.js';
import { drawWorld } from './world.js';

/** Makes what draws one run. */
export function createView(): View<State, Cue> {
  const effects = new Effects();
  let art: Art | undefined;

  return {
    react: (cue, state) => effects.react(cue, state),
    draw(state, frame) {
      const { highContrast } = frame;
      if (art?.key !== artKey(state, highContrast)) art = createArt(state, highContrast);

      drawWorld(state, frame, art);
      effects.drawBelow(state, frame, art);
      drawFrog(state, frame, art, effects.secondsSinceJump);
      drawFrogMarker(state, frame, art);
      effects.drawAbove(frame);
    },
  };
}
