import type { Status } from '@lilypad-arcade/engine';

/** What every cabinet event tells: which game, and how its run stands. */
export interface ArcadeEventDetail extends Status {
  game: string;
  mode: string;
  seed: number;
  /** False for practice, and for a daily, slowed or head-start run: those compare with no other. */
  ranked: boolean;
}

/** An event from a cabinet. It bubbles, also out of shadow roots. */
export type ArcadeEvent = CustomEvent<ArcadeEventDetail>;

/** The events that a cabinet fires. */
export interface ArcadeEventMap {
  'arcade-start': ArcadeEvent;
  'arcade-pause': ArcadeEvent;
  'arcade-resume': ArcadeEvent;
  'arcade-over': ArcadeEvent;
  'arcade-exit': ArcadeEvent;
}

declare global {
  interface GlobalEventHandlersEventMap extends ArcadeEventMap {}
}
