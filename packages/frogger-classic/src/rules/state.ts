import type { StandardOptions } from '@lilypad-arcade/engine';

/** A hop, by its direction on the screen. */
export type Action = 'up' | 'down' | 'left' | 'right';

/** The options of a run. Mode `single` has one life, whatever `startLives` says. */
export interface Options extends StandardOptions {
  mode: 'arcade' | 'single';
}

/** What drives on the road. */
export type VehicleKind = 'car' | 'truck' | 'bulldozer' | 'race-car';

/** A vehicle, or something that floats. */
export interface Thing {
  kind: VehicleKind | 'log' | 'turtles' | 'alligator';
  /** Its centre. */
  x: number;
  /** As drawn. */
  length: number;
  /** Picks among its looks, and has no effect on play. */
  variant: number;
}

/** A coming change in a lane's speed. */
export interface GearChange {
  inTicks: number;
  speed: number;
}

/** One row of the world. All its things move together. */
export interface Lane {
  kind: 'stage' | 'road' | 'river' | 'homes';
  /** In world units per tick; negative is to the left. */
  speed: number;
  /** How far a thing travels until it is back in the same place. */
  loopLength: number;
  things: Thing[];
  /** Only race cars change speed. */
  gearChange: GearChange | null;
}

/** The player's frog; `x` and `y` are its centre. */
export interface Frog {
  x: number;
  y: number;
  /** Where it was a tick ago, for drawing between ticks. */
  previousX: number;
  previousY: number;
  facing: Action;
  /** 0 once it has landed. */
  hopTicksLeft: number;
  /** A press made in mid-hop, kept for the landing. */
  nextHop: Action | null;
  furthestRow: number;
}

/** What killed a frog. `edge` is the bottom edge, and `occupied` a home that is taken. */
export type Death = 'vehicle' | 'water' | 'wall' | 'edge' | 'grass' | 'occupied' | 'time';

/** How a crossing ends. */
export type Fate = Death | 'home';

/** The short break after a crossing. The lanes keep moving, and presses are ignored. */
export interface Interlude {
  /** `cleared` is the home that fills the last bay. */
  reason: Fate | 'cleared';
  elapsedTicks: number;
}

/** One of the five bays. */
export interface Home {
  filled: boolean;
}

/** A whole run, as plain JSON. */
export interface State {
  mode: Options['mode'];
  level: number;
  score: number;
  lives: number;
  outcome: 'playing' | 'won' | 'lost';
  /** Ticks since the run began. */
  tick: number;
  /** The tick on which this level began. */
  levelStartTick: number;
  /** What remains of this frog's time. It stands still in mode `single`. */
  timeLeftTicks: number;
  frog: Frog;
  /** All 13 rows, from the bottom stage up to the homes. */
  lanes: Lane[];
  /** From the left. */
  homes: Home[];
  interlude: Interlude | null;
}

/** Something that just happened. */
export type Cue =
  | { type: 'hop' | 'rev' | 'hurry' | 'extra-life' | 'won' | 'lost' }
  | { type: 'land'; on: Lane['kind']; x: number; y: number }
  | { type: 'death'; cause: Death; x: number; y: number }
  | { type: 'home' | 'cleared'; points: number; x: number; y: number };
