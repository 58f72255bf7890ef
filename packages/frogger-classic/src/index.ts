import { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import { game } from './game.js';
import type { Action, Cue, Options, State } from './rules/index.js';

export { game };

/** Frogger-classic in its cabinet. Import `./define` to register it as `arcade-frogger-classic`. */
export class FroggerClassicElement extends ArcadeCabinet<State, Action, Cue, Options> {
  readonly game = game;
}

declare global {
  interface HTMLElementTagNameMap {
    'arcade-frogger-classic': FroggerClassicElement;
  }
}
