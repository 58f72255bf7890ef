import { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import type { StandardOptions } from '@lilypad-arcade/engine';
import { game } from './game.js';
import type { Action, Cue, State } from './rules/index.js';

export { game };

/** Arkanoid as an element. Import `@lilypad-arcade/arkanoid/define` to register its tag. */
export class ArkanoidElement extends ArcadeCabinet<State, Action, Cue, StandardOptions> {
  readonly game = game;
}

declare global {
  interface HTMLElementTagNameMap {
    'arcade-arkanoid': ArkanoidElement;
  }
}
