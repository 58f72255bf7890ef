import type { StandardOptions } from '@lilypad-arcade/engine';

/** A hop, by its direction on the screen. */
export type Action = 'up' | 'down' | 'left' | 'right';

/** The options of a run. Mode `single` has one life, whatever `startLives` says, and `versus` counts none. */
export interface Options extends StandardOptions {
  mode: 'arcade' | 'single' | 'versus';
}

/** What drives on the road. */
export type VehicleKind = 'car' | 'truck' | 'bulldozer' | 'race-car';

/** A vehicle, something that floats, or a snake on the middle stage. */
export interface Thing {
  kind: VehicleKind | 'log' | 'turtles' | 'alligator' | 'snake';
  /** Turtles may dive. A log may carry a snake or the lady frog, or have an otter behind it. */
  twist: 'dives' | 'snake' | 'lady' | 'otter' | null;
  /** Sets its twist out of step with the others. */
  phaseTicks: number;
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

/**
 * What killed a frog. `edge` is the bottom edge, `occupied` a home that is taken, `dive` turtles
 * under water, `jaws` an alligator in the river and `lurker` one in a home.
 */
export type Death =
  | 'vehicle'
  | 'water'
  | 'wall'
  | 'edge'
  | 'grass'
  | 'occupied'
  | 'time'
  | 'dive'
  | 'jaws'
  | 'lurker'
  | 'snake'
  | 'otter';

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

/** A creature that stays in a free home for a while. */
export interface Visitor {
  kind: 'fly' | 'alligator';
  /** An index into `homes`. */
  home: number;
  elapsedTicks: number;
}

/** A whole run of one player, as plain JSON. */
export interface State {
  mode: 'arcade' | 'single';
  level: number;
  score: number;
  lives: number;
  outcome: 'playing' | 'won' | 'lost';
  /** Ticks since the run began. */
  tick: number;
  /** The tick on which this level began. */
  levelStartTick: number;
  /** What remains of this frog's time. */
  timeLeftTicks: number;
  frog: Frog;
  /** All 13 rows, from the bottom stage up to the homes. */
  lanes: Lane[];
  /** From the left. */
  homes: Home[];
  visitor: Visitor | null;
  /** Counts down to the next visitor while there is none. Nothing on the screen shows it. */
  nextVisitTicks: number;
  /** The lady frog waits on her log, rides on the frog, or is away until her log comes round. */
  lady: 'waiting' | 'carried' | 'away';
  interlude: Interlude | null;
}

/** Something that just happened. */
export type Cue =
  | { type: 'hop' | 'rev' | 'hurry' | 'extra-life' | 'level' | 'won' | 'lost' }
  | { type: 'dive' | 'otter' | 'lurk' | 'fly' | 'lady' }
  | { type: 'bonus'; for: 'fly' | 'lady'; points: number; x: number; y: number }
  | { type: 'land'; on: Lane['kind']; x: number; y: number }
  | { type: 'death'; cause: Death; x: number; y: number }
  | { type: 'home' | 'cleared'; points: number; x: number; y: number };
