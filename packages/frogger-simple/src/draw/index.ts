import type { View } from '@lilypad-arcade/cabinet/drawing';
import type { Cue, State } from '../rules/index.js';
import { createArt, type Art } from './art.js';
import { Effects } from './effects.js';
import { drawFrog } from './frog.js';
import { drawWorld } from './world.js';

/** Makes what draws one run. */
export function createView(): View<State, Cue> {
  const effects = new Effects();
  let art: Art | undefined;
  let artKey = '';

  return {
    react: (cue, state) => effects.react(cue, state),
    draw(state, frame) {
      const key = `${state.level} ${state.width} ${state.height} ${frame.highContrast}`;
      if (!art || key !== artKey) art = createArt(state, frame.highContrast);
      artKey = key;

      drawWorld(state, frame, art);
      effects.drawBelow(state, frame, art);
      drawFrog(state, frame, art, effects.secondsSinceJump);
      effects.drawAbove(frame);
    },
  };
}
