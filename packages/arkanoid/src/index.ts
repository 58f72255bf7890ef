import { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import { game } from './game.js';
import type { Action, Cue, Options, State } from './rules/index.js';

export { game };
export type { Options, Round } from './rules/index.js';

/** Arkanoid as an element. Import `@lilypad-arcade/arkanoid/define` to register its tag. */
export class ArkanoidElement extends ArcadeCabinet<State, Action, Cue, Options> {
  readonly game = game;
}

declare global {
  interface HTMLElementTagNameMap {
    'arcade-arkanoid': ArkanoidElement;
  }
}
