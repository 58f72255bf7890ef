import { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import { game } from './game.js';
import type { Action, Cue, Options, State } from './rules/index.js';

export { game };

/** The `<arcade-frogger-simple>` element. Import `./define` to register it. */
export class FroggerSimpleElement extends ArcadeCabinet<State, Action, Cue, Options> {
  readonly game = game;
}

declare global {
  interface HTMLElementTagNameMap {
    'arcade-frogger-simple': FroggerSimpleElement;
  }
}
