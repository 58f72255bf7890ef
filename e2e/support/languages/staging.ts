import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import type { Cabinet } from '../cabinet.js';

/** A moment of play: parts of the state, and the cues that come with it. */
export interface Moment {
  state?: object;
  cues?: object[];
}

/**
 * Draws each moment for a tick, in which the rules rest, so that no test has to play its way there.
 * Objects are merged into the state, and so is an object with indices for keys into an array.
 */
export async function stage(game: Cabinet, ...moments: Moment[]) {
  for (const moment of moments) {
    await game.element.evaluate(({ run }: ArcadeCabinet, { state = {}, cues = [] }) => {
      const isObject = (value: unknown) => value && typeof value === 'object';
      const merge = (into: Record<string, unknown>, changes: object) => {
        for (const [key, value] of Object.entries(changes)) {
          if (isObject(value) && isObject(into[key])) merge(into[key] as typeof into, value);
          else into[key] = value;
        }
      };
      merge(run!.state as Record<string, unknown>, state);
      Object.assign(run!, { step: () => cues.splice(0) });
    }, moment);
    await game.page.clock.runFor(40);
  }
}
