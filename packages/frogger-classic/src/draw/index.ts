import type { View } from '@lilypad-arcade/cabinet/drawing';
import type { Cue, State } from '../rules/index.js';
import { Field } from './field.js';
import { FROG } from './frog-sprites.js';
import { drawFrog, SQUASH_SECONDS } from './frog.js';
import type { Happenings as LoadedHappenings } from './happenings.js';
import { drawTimer } from './timer.js';

let Happenings: typeof LoadedHappenings | undefined;

/** Makes what draws one run. */
export function createView(): View<State, Cue> {
  const field = new Field();
  let happenings = Happenings && new Happenings();
  let squash = 0;

  return {
    async load() {
      ({ Happenings } = await import('./happenings.js'));
      happenings ??= new Happenings();
    },
    needsLoad: ({ interlude, visitor, homes }) =>
      Boolean(interlude ?? visitor ?? homes.some(({ filled }) => filled)),

    react(cue, state) {
      if (cue.type === 'land') squash = 1;
      happenings?.react(cue, state);
    },

    draw(state, frame) {
      field.drawBelow(state, frame);
      drawTimer(state, frame);
      happenings?.drawBelow(state, frame);
      if (!state.interlude) drawFrog(state, FROG, squash, frame);
      field.drawAbove(state, frame);
      happenings?.drawAbove(state, frame);
      squash = Math.max(0, squash - frame.elapsedSeconds / SQUASH_SECONDS);
    },
  };
}
